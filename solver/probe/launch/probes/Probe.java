import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import com.sun.jdi.AbsentInformationException;
import com.sun.jdi.Bootstrap;
import com.sun.jdi.VMDisconnectedException;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.connect.ListeningConnector;
import com.sun.jdi.event.BreakpointEvent;
import com.sun.jdi.event.ClassPrepareEvent;
import com.sun.jdi.event.Event;
import com.sun.jdi.event.EventSet;
import com.sun.jdi.event.ExceptionEvent;
import com.sun.jdi.event.MethodExitEvent;
import com.sun.jdi.request.ClassPrepareRequest;
import com.sun.jdi.request.EventRequest;
import com.sun.jdi.request.EventRequestManager;

/** Runs a Java program under the JDK's debugger interface, and hands what happens to a Tracer. */
public final class Probe {
    private Probe() {}

    /** Runs java with these arguments, and gives its exit status. */
    public static int run(List<String> arguments, String classPath, String sourceFile) throws Exception {
        ListeningConnector connector = Bootstrap.virtualMachineManager().listeningConnectors().stream()
            .filter(candidate -> candidate.transport().name().equals("dt_socket")).findFirst().orElseThrow();
        Map<String, Connector.Argument> settings = connector.defaultArguments();
        settings.get("localAddress").setValue("127.0.0.1");
        String port = connector.startListening(settings).replaceAll(".*:", "");
        List<String> command = new ArrayList<>(List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-agentlib:jdwp=transport=dt_socket,suspend=y,address=127.0.0.1:" + port));
        command.addAll(arguments);
        ProcessBuilder builder = new ProcessBuilder(command).inheritIO();
        Channel channel = new Channel(builder.environment().remove("TILETREE_PROBE"));
        Process program = builder.start();
        // A program that java refuses to start never connects.
        program.onExit().thenAccept(ended -> System.exit(ended.exitValue()));
        try {
            VirtualMachine machine = connector.accept(settings);
            follow(machine, new Tracer(channel, new Classes(classPath, sourceFile), machine.eventRequestManager()));
        } catch (VMDisconnectedException ended) {
            return program.waitFor();
        } catch (AbsentInformationException absent) {
            channel.send("refused", "text", Channel.quote("java-debug-info"));
        } catch (RuntimeException failure) {
            channel.send("lost", "text", Channel.quote("tiletree's probe for Java failed with " + failure));
            throw failure;
        } finally {
            program.destroyForcibly();
        }
        return 1;
    }

    private static void follow(VirtualMachine machine, Tracer tracer) throws Exception {
        EventRequestManager requests = machine.eventRequestManager();
        ClassPrepareRequest loads = requests.createClassPrepareRequest();
        List.of("java.*", "javax.*", "jdk.*", "sun.*", "com.sun.*").forEach(loads::addClassExclusionFilter);
        Tracer.enable(loads);
        Tracer.enable(requests.createExceptionRequest(null, true, true));
        requests.createVMDeathRequest().enable(); // it holds the program until its last returns are read
        while (true) {
            EventSet events = machine.eventQueue().remove();
            // One instruction may start a call, start a line and return, and they must be reported in that order.
            List<Event> ordered = new ArrayList<>(events);
            ordered.sort(Comparator.comparing(event -> event instanceof BreakpointEvent ? Tracer.lineOf(event) : Integer.MAX_VALUE));
            for (Event event : ordered) {
                take(event, tracer, events.suspendPolicy() != EventRequest.SUSPEND_NONE);
            }
            events.resume();
        }
    }

    private static void take(Event event, Tracer tracer, boolean suspended) throws Exception {
        if (event instanceof ClassPrepareEvent) {
            tracer.load(((ClassPrepareEvent) event).referenceType());
        } else if (event instanceof BreakpointEvent && Tracer.lineOf(event) == Tracer.ENTRY) {
            tracer.enter((BreakpointEvent) event);
        } else if (event instanceof BreakpointEvent && Tracer.lineOf(event) == Stepper.STEP) {
            tracer.stepper.step((BreakpointEvent) event);
        } else if (event instanceof BreakpointEvent) {
            tracer.reach((BreakpointEvent) event);
        } else if (event instanceof MethodExitEvent) {
            tracer.leave((MethodExitEvent) event, suspended);
        } else if (event instanceof ExceptionEvent) {
            tracer.noteException((ExceptionEvent) event);
        }
    }
}
