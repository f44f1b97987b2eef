import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import com.sun.jdi.AbsentInformationException;
import com.sun.jdi.Field;
import com.sun.jdi.LocalVariable;
import com.sun.jdi.StackFrame;
import com.sun.jdi.Value;

/** Adds the variables that a frame can see to the channel's next message. */
final class Variables {
    private final Channel channel;
    private final Classes classes;

    Variables(Channel channel, Classes classes) {
        this.channel = channel;
        this.classes = classes;
    }

    void addNamed(StackFrame frame, List<String> loopVariables) {
        List<LocalVariable> locals = localsOf(frame);
        locals.removeIf(local -> !loopVariables.contains(local.name()));
        if (!locals.isEmpty()) {
            frame.getValues(locals).forEach((local, value) -> channel.add("loop", local.name(), Values.encode(value)));
        }
    }

    void addAll(StackFrame frame, boolean withLocals) {
        List<LocalVariable> locals = localsOf(frame);
        locals.removeIf(local -> !local.isArgument() && !withLocals);
        Map<LocalVariable, Value> values = frame.getValues(locals);
        locals.forEach(local -> channel.add(local.isArgument() ? "argument" : "local", local.name(), Values.encode(values.get(local))));
        if (frame.thisObject() != null) {
            Values.fieldsOf(frame.thisObject()).forEach((name, value) -> channel.add("field", name, Values.encode(value)));
        }
        classes.statics.forEach((type, fields) -> {
            Map<Field, Value> statics = fields.isEmpty() ? Map.of() : type.getValues(fields);
            fields.forEach(field -> channel.add("global", field.name(), Values.encode(statics.get(field))));
        });
    }

    private static List<LocalVariable> localsOf(StackFrame frame) {
        try {
            return new ArrayList<>(frame.visibleVariables());
        } catch (AbsentInformationException none) {
            return new ArrayList<>();
        }
    }
}
