// The log (see docs/languages.md), its series, and what each variable may spend of it.
package judge_watch;

import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.*;

final class Series {
    // Work is counted in cells compared, not in time, so that the same run gives the same log.
    static final int MOST_BYTES = 2_000_000, MOST_WORK = 6_000_000, MOST_WORK_EACH = 1_500_000;
    static final int BOARD_RECORDS = 20_000, SCRATCH_RECORDS = 5_000, NUMBER_RECORDS = 1_000;
    static final StringBuilder log = new StringBuilder("\njudge-watch\n");
    static final StringBuilder lines = new StringBuilder();
    static final boolean[] listed = new boolean[Integer.parseInt("{lines}") + 1];
    static int work, declared, line, whole = log.length();
    static String function;
    static boolean begun;

    final String name;
    final int depth;
    final boolean local;
    /** Whose allowance it uses: a variable's, or a field's of an object that is in no container. */
    final Series account;
    final HashMap<String, Series> parts = new HashMap<>();
    /** It lies in arrays only, and nothing has gone from it, so a zero need not be logged at first. */
    boolean fixed;
    boolean lost;
    int id = -1, spent, records, allowed = NUMBER_RECORDS;

    Series(String name, Series parent, boolean fixed) {
        boolean inContainer = name.indexOf('[') >= 0 || name.endsWith("#");
        this.name = name;
        this.fixed = fixed;
        depth = parent == null ? 0 : parent.depth + 1;
        local = name.indexOf(':') >= 0;
        account = inContainer ? parent.account : this;
    }

    Series part(String suffix, boolean ofArray) {
        Series part = parts.get(suffix);
        if (part == null) parts.put(suffix, part = new Series(name + suffix, this, fixed && ofArray));
        return part;
    }

    Series field(String field) {
        Series part = parts.get(field);
        if (part != null) return part;
        String full = (name.equals("this") ? "" : name + ".") + bytes(field);
        parts.put(field, part = new Series(full, this, fixed && account == this));
        return part;
    }

    /** A search's queue and its marks are given up long before a board is. */
    void holds(Object container) {
        if (account != this) return;
        String type = container.getClass().getName();
        boolean scratch = container instanceof Queue || type.endsWith("[Z") || local && type.length() == 2;
        allowed = scratch ? SCRATCH_RECORDS : BOARD_RECORDS;
    }

    /** False once the series is lost. */
    boolean spend(int cost) {
        if (account.lost) return false;
        if ((work += cost) > MOST_WORK) throw new IllegalStateException();
        if ((account.spent += cost) > MOST_WORK_EACH) account.lose();
        return !account.lost;
    }

    void lose() {
        if (id >= 0 && !lost) log.append("lost ").append(id).append('\n');
        lost = true;
        for (Series part : parts.values()) part.lose();
    }

    void put(long value, long[] index, int last) {
        if (open()) close(log.append(value), index, last);
    }

    void gone(long[] index, int last) {
        fixed = false;
        if (id >= 0 && open()) close(log.append('_'), index, last);
        for (Series part : parts.values()) part.gone(index, last);
    }

    boolean open() {
        if (!spend(30)) return false;
        if (++account.records > account.allowed) account.lose();
        if (account.lost) return false;
        if (log.length() > MOST_BYTES) throw new IllegalStateException();
        boolean listsLines = account != this && lines.length() > 0;
        if (!begun) whole = log.length();
        if (listsLines) listLines();
        if (!begun || listsLines) {
            log.append("@ ").append(line);
            (function.isEmpty() ? log : log.append(' ').append(function)).append('\n');
        }
        begun = true;
        if (id < 0) log.append("v ").append(id = declared++).append(' ').append(name).append('\n');
        log.append(id).append(' ');
        return true;
    }

    static void close(StringBuilder record, long[] index, int last) {
        for (long each : index) record.append(' ').append(each);
        (last < 0 ? record : record.append(' ').append(last)).append('\n');
    }

    static void blame(int at, String in) {
        if (at != line || in != function) begun = false;
        line = at;
        function = in;
    }

    static void ran(int at) {
        begun = false;
        if (listed[at]) return;
        listed[at] = true;
        lines.append(' ').append(at);
    }

    static void listLines() {
        log.append('r').append(lines).append('\n');
        lines.setLength(0);
        Arrays.fill(listed, false);
    }

    static void write(boolean complete) {
        if (!complete) log.setLength(whole); // The last statement may be half logged.
        else if (lines.length() > 0) listLines();
        log.append(complete ? "end\n" : "full\n");
        try {
            new FileOutputStream(FileDescriptor.err).write(log.toString().getBytes(StandardCharsets.ISO_8859_1));
        } catch (IOException closed) {
            // A run with no log is one that could not be watched.
        }
    }

    /** One character for each byte of UTF-8, so that the log's length is its size. */
    static String bytes(String text) {
        return new String(text.getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1);
    }
}
