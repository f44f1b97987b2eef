import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import com.sun.jdi.AbsentInformationException;
import com.sun.jdi.IncompatibleThreadStateException;
import com.sun.jdi.Location;
import com.sun.jdi.Method;
import com.sun.jdi.ReferenceType;
import com.sun.jdi.StackFrame;
import com.sun.jdi.StringReference;
import com.sun.jdi.ThreadReference;
import com.sun.jdi.Value;
import com.sun.jdi.VoidValue;
import com.sun.jdi.event.BreakpointEvent;
import com.sun.jdi.event.Event;
import com.sun.jdi.event.ExceptionEvent;
import com.sun.jdi.event.MethodExitEvent;
import com.sun.jdi.request.EventRequest;
import com.sun.jdi.request.EventRequestManager;
import com.sun.jdi.request.MethodExitRequest;

/** Reports the calls, lines and returns of the watched methods. */
final class Tracer {
    static final int ENTRY = 0; // in place of a breakpoint's line
    private static final int MAX_FRAMES = 20;

    private static final class Call {
        int number;
        int frames;
        Channel.Watch watch;
    }

    final Stepper stepper;
    private final Channel channel;
    private final Classes classes;
    private final Variables variables;
    private final EventRequestManager requests;
    private final Map<Method, Channel.Watch> watches = new HashMap<>();
    private final Map<ReferenceType, MethodExitRequest> exits = new HashMap<>();
    private final Map<ThreadReference, Deque<Call>> stacks = new HashMap<>();
    private int calls;
    private boolean thrown; // since the last call

    Tracer(Channel channel, Classes classes, EventRequestManager requests) {
        this.channel = channel;
        this.classes = classes;
        this.variables = new Variables(channel, classes);
        this.requests = requests;
        this.stepper = new Stepper(channel, classes, variables);
    }

    static int lineOf(Event breakpoint) {
        return (Integer) breakpoint.request().getProperty("line");
    }

    static void enable(EventRequest request) {
        request.setSuspendPolicy(EventRequest.SUSPEND_EVENT_THREAD);
        request.enable();
    }

    void load(ReferenceType type) throws IOException, AbsentInformationException {
        if (type.name().contains("$$Lambda")) {
            return;
        }
        for (Channel.Watch watch : classes.announce(type, channel)) {
            Method method = classes.methods.get(watch.function);
            if (watches.putIfAbsent(method, watch) == null) {
                watch(method, watch);
            }
        }
        stepper.load(type, requests);
    }

    private void watch(Method method, Channel.Watch watch) throws AbsentInformationException {
        if (!method.argumentTypeNames().isEmpty() && !method.isSynthetic()) {
            method.arguments(); // fails unless the class was compiled with -g
        }
        breakAt(method.location(), ENTRY);
        for (String line : watch.lines) {
            method.locationsOfLine(Integer.parseInt(line)).forEach(place -> breakAt(place, place.lineNumber()));
        }
        MethodExitRequest exit = exits.computeIfAbsent(method.declaringType(), type -> {
            MethodExitRequest request = requests.createMethodExitRequest();
            request.addClassFilter(type);
            request.setSuspendPolicy(EventRequest.SUSPEND_NONE);
            return request;
        });
        if (watch.effects || !method.returnTypeName().matches("[a-z]+")) {
            suspendAt(exit);
        }
    }

    /** Stopping at each return of each method of a class is slow, so it waits until there is something to read there. */
    private static void suspendAt(MethodExitRequest exit) {
        boolean enabled = exit.isEnabled();
        exit.disable();
        exit.setSuspendPolicy(EventRequest.SUSPEND_EVENT_THREAD);
        exit.setEnabled(enabled);
    }

    private void breakAt(Location place, int line) {
        EventRequest request = requests.createBreakpointRequest(place);
        request.putProperty("line", line);
        enable(request);
    }

    /** Gives a thread's running calls with at most so many frames. An exception has left the others. */
    private Deque<Call> stack(ThreadReference thread, int frames) {
        Deque<Call> stack = stacks.computeIfAbsent(thread, unused -> new ArrayDeque<>());
        while (!stack.isEmpty() && stack.peek().frames > frames) {
            stack.pop();
        }
        return stack;
    }

    void enter(BreakpointEvent event) throws IOException, IncompatibleThreadStateException {
        Call call = new Call();
        call.frames = event.thread().frameCount();
        Call parent = stack(event.thread(), thrown ? call.frames - 1 : call.frames).peek();
        thrown = false;
        if (parent != null && parent.frames == call.frames) {
            return; // a loop has jumped back to the method's first statement
        }
        call.number = ++calls;
        call.watch = watches.get(event.location().method());
        List<StackFrame> frames = event.thread().frames(0, Math.min(2, call.frames));
        StackFrame caller = frames.size() > 1 && classes.holds(frames.get(1).location()) ? frames.get(1) : null;
        variables.addAll(frames.get(0), false);
        if (parent != null && caller != null) {
            variables.addNamed(caller, parent.watch.loopVariables);
        }
        channel.send("call", "call", call.number, "function", call.watch.function, "parent", parent == null ? 0 : parent.number,
            "site", caller == null ? null : classes.site(caller.location()));
        stacks.get(event.thread()).push(call);
        stepper.countCall(stacks.get(event.thread()).size());
        exits.get(event.location().declaringType()).enable(); // not sooner, for it slows the whole program down
    }

    void reach(BreakpointEvent event) throws IOException, IncompatibleThreadStateException {
        Call call = stack(event.thread(), event.thread().frameCount()).peek();
        if (call != null) {
            channel.send("line", "call", call.number, "line", event.location().lineNumber());
        }
    }

    void leave(MethodExitEvent event, boolean suspended) throws IOException, IncompatibleThreadStateException {
        if (!watches.containsKey(event.method())) {
            return;
        }
        Call call = stack(event.thread(), suspended ? event.thread().frameCount() : Integer.MAX_VALUE).poll();
        if (call == null) {
            return;
        }
        if (call.watch.effects) {
            variables.addAll(event.thread().frame(0), true);
        }
        Value value = event.returnValue();
        channel.send("return", "call", call.number, "line", event.location().lineNumber(),
            "value", value instanceof VoidValue ? null : Values.encode(value));
        stepper.countReturn();
        if (stacks.values().stream().allMatch(Deque::isEmpty)) {
            exits.values().forEach(EventRequest::disable);
        }
    }

    void noteException(ExceptionEvent event) throws IOException, IncompatibleThreadStateException {
        thrown = true;
        if (event.catchLocation() != null) {
            // It may leave calls without a return, and then only the height of the stack tells which call returns.
            if (!stack(event.thread(), Integer.MAX_VALUE).isEmpty()) {
                exits.values().forEach(Tracer::suspendAt);
            }
            return;
        }
        List<StackFrame> frames = event.thread().frames(0, Math.min(MAX_FRAMES, event.thread().frameCount()));
        for (StackFrame frame : frames) {
            if (classes.holds(frame.location())) {
                variables.addAll(frame, true);
                channel.send("frame", "site", classes.site(frame.location()));
            }
        }
        Value message = Values.fieldsOf(event.exception()).get("detailMessage");
        String name = event.exception().referenceType().name().replaceAll(".*\\.", "");
        channel.send("crash", "text", Values.text(message == null ? name : name + ": " + ((StringReference) message).value()));
    }
}
