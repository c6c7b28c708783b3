// What the probes in a watched source call. No lambdas or streams here: linking them is slow.
package judge_watch;

import java.io.*;
import java.util.*;

public final class Watch extends Thread {
    static final String[] NAMES = Series.bytes("{names}").split(" ", -1);
    static final Shadow[] variables = new Shadow[NAMES.length];
    /** The last containers that gave out an iterator or a view, through which they can change. */
    static final Object[] viewed = new Object[8];
    static int views;
    static Frame frame = new Frame();
    static boolean stopped;

    /** One call of a function. */
    static final class Frame {
        Frame caller;
        String function = "";
        int line;
        /** Pairs of a line and an object that it writes. They are compared once the statement is over. */
        ArrayList<Object> touched;
        /** For each local: its shadow, and the frame and the value that it had before. */
        ArrayList<Object> locals;
    }

    static {
        System.setErr(new PrintStream(System.err, true) {
            public void close() { flush(); }
        });
        Runtime.getRuntime().addShutdownHook(new Watch());
    }

    public static void begin() {}

    public void run() {
        synchronized (Watch.class) {
            for (settle(); frame.caller != null; settle()) frame = frame.caller;
            Series.write(!stopped);
            stopped = true;
        }
    }

    /** A statement is about to run, so the one before it is over. */
    public static void at(int line) {
        if (stopped) return;
        if (frame.touched != null) settle();
        Series.ran(frame.line = line);
    }

    public static void enter(int function) {
        if (stopped) return;
        Frame called = new Frame();
        called.caller = frame;
        called.function = NAMES[function];
        frame = called;
        stopped = ++Series.work > Series.MOST_WORK;
    }

    public static void leave() {
        if (stopped || frame.caller == null) return;
        if (frame.touched != null) settle();
        ArrayList<Object> locals = frame.locals;
        frame = frame.caller;
        for (int i = 0; locals != null && i < locals.size(); i += 3) {
            Shadow local = (Shadow) locals.get(i);
            local.frame = locals.get(i + 1);
            local.asleep = local.frame == null;
            if (!local.asleep) show(local, locals.get(i + 2), frame, frame.line);
        }
    }

    /** The object is about to be written. */
    public static <T> T touch(int line, T object) {
        if (!stopped) note(line, object);
        return object;
    }

    public static <T> T view(T container) {
        if (viewed[views & 7] != container) viewed[++views & 7] = container;
        return container;
    }

    /** A parameter's value is the doing of the call. */
    public static void pass(int variable, Object value) {
        if (!stopped) bind(variable, value, frame.caller, frame.caller.line);
    }

    // Each gives back an assignment's value, with its type. The variable -1 is a field of `now`.
    // The caller boxes `now`: were that left to the call, the choice among these would be ambiguous.
    public static int set(int value, int line, int variable, Object now) { assigned(line, variable, now); return value; }
    public static long set(long value, int line, int variable, Object now) { assigned(line, variable, now); return value; }
    public static char set(char value, int line, int variable, Object now) { assigned(line, variable, now); return value; }
    public static byte set(byte value, int line, int variable, Object now) { assigned(line, variable, now); return value; }
    public static short set(short value, int line, int variable, Object now) { assigned(line, variable, now); return value; }
    public static float set(float value, int line, int variable, Object now) { assigned(line, variable, now); return value; }
    public static double set(double value, int line, int variable, Object now) { assigned(line, variable, now); return value; }
    public static boolean set(boolean value, int line, int variable, Object now) { assigned(line, variable, now); return value; }
    public static <T> T set(T value, int line, int variable, Object now) { assigned(line, variable, now); return value; }

    static void assigned(int line, int variable, Object now) {
        if (stopped) return;
        if (variable < 0) note(line, now);
        else bind(variable, now, frame, line);
    }

    static synchronized void note(int line, Object object) {
        stopped |= (Series.work += 4) > Series.MOST_WORK;
        if (frame.touched == null) frame.touched = new ArrayList<>(4);
        frame.touched.add(line);
        frame.touched.add(object);
    }

    static void bind(int number, Object value, Frame blamed, int line) {
        Shadow variable = variables[number];
        if (variable == null) variable = variables[number] = new Shadow(NAMES[number]);
        if (variable.series.lost) return;
        if (variable.series.local && variable.frame != frame) {
            if (frame.locals == null) frame.locals = new ArrayList<>();
            Collections.addAll(frame.locals, variable, variable.frame, variable.object);
            variable.frame = frame;
            variable.asleep = false;
        }
        show(variable, value, blamed, line);
    }

    static synchronized void show(Shadow variable, Object value, Frame blamed, int line) {
        try {
            Series.blame(line, blamed.function);
            boolean stale = variable.stale;
            variable.stale = false;
            if (stale || value != variable.object) variable.show(value, stale);
        } catch (RuntimeException | VirtualMachineError trouble) {
            stopped = true;
        }
    }

    static synchronized void settle() {
        ArrayList<Object> touched = frame.touched;
        frame.touched = null;
        try {
            for (int i = 0; !stopped && touched != null && i < touched.size(); i += 2) {
                Object object = touched.get(i + 1);
                Series.blame((Integer) touched.get(i), frame.function);
                Shadow.refresh(object);
                if (views != 0 && isView(object)) for (Object each : viewed) Shadow.refresh(each);
            }
        } catch (RuntimeException | VirtualMachineError trouble) {
            stopped = true;
        }
    }

    static boolean isView(Object object) {
        boolean container = object instanceof Collection || object instanceof Map;
        return container ? object.getClass().getName().indexOf('$') > 0
            : object instanceof Iterator || object instanceof Map.Entry;
    }
}
