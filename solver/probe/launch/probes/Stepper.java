import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import com.sun.jdi.AbsentInformationException;
import com.sun.jdi.IncompatibleThreadStateException;
import com.sun.jdi.Location;
import com.sun.jdi.ReferenceType;
import com.sun.jdi.event.BreakpointEvent;
import com.sun.jdi.request.EventRequest;
import com.sun.jdi.request.EventRequestManager;

/** Reports every line of the user's code with its variables, in the stretches of a run that tiletree has asked for. */
final class Stepper {
    static final int STEP = Integer.MAX_VALUE - 1; // in place of a breakpoint's line

    private final Channel channel;
    private final Classes classes;
    private final Variables variables;
    private final List<EventRequest> breakpoints = new ArrayList<>();
    private int events; // the calls and returns so far
    private boolean armed;

    Stepper(Channel channel, Classes classes, Variables variables) {
        this.channel = channel;
        this.classes = classes;
        this.variables = variables;
    }

    void load(ReferenceType type, EventRequestManager requests) throws AbsentInformationException {
        armed |= isStepping(events);
        for (Location place : channel.steps.isEmpty() ? List.<Location>of() : type.allLineLocations()) {
            EventRequest request = requests.createBreakpointRequest(place);
            request.putProperty("line", STEP);
            request.setSuspendPolicy(EventRequest.SUSPEND_EVENT_THREAD);
            request.setEnabled(armed);
            breakpoints.add(request);
        }
    }

    /** A return does not hold the program up, so a call must prepare for all the returns that may follow it. */
    void countCall(int running) {
        events++;
        if (!channel.steps.isEmpty() && armed != IntStream.rangeClosed(events, events + running).anyMatch(this::isStepping)) {
            armed = !armed;
            breakpoints.forEach(request -> request.setEnabled(armed));
        }
    }

    void countReturn() {
        events++;
    }

    private boolean isStepping(int after) {
        return channel.steps.stream().filter(change -> change <= after).count() % 2 == 1;
    }

    void step(BreakpointEvent event) throws IOException, IncompatibleThreadStateException {
        if (isStepping(events)) {
            variables.addAll(event.thread().frame(0), true);
            channel.send("step", "site", classes.site(event.location()), "frames", event.thread().frameCount());
        }
    }
}
