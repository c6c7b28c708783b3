"""Habits in Java that fail a right algorithm."""

import re
from collections.abc import Iterator
from dataclasses import replace

from judge.kit.language import Cause, Recipe, Suspect, Symptoms
from judge.languages.java.classes import LITERALS
from judge.languages.scanning.code import Code, Edit
from judge.text import tr

_READER = r"\bnew\s+[\w.]+\s*\(\s*(System\s*\.\s*in)\b"
_WRITER = r"\bnew\s+(?:java\.io\.)?(?:(?:Buffered|Print|OutputStream)Writer|BufferedOutputStream)"
_RAN_OUT = r"NoSuchElement|NullPointer|NumberFormatException: (?:null|Cannot parse null)"
_FILE = "judge_cures/Cures.java"
_CURES = """
package judge_cures;
import java.io.*;
public class Cures {
    public static InputStream byteByByte() {
        return new InputStream() {
            public int read() throws IOException { return System.in.read(); }
            public int read(byte[] to, int at, int most) throws IOException {
                return System.in.read(to, at, Math.min(most, 1));
            }
        };
    }
    static java.util.Deque<Flushable> writers = new java.util.ArrayDeque<>();
    static {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            for (Flushable writer : writers) try { writer.flush(); } catch (IOException closed) {}
        }));
    }
    public static <T extends Flushable> T flushed(T writer) { writers.push(writer); return writer; }
}
"""


def suspects(recipe: Recipe, symptoms: Symptoms) -> Iterator[Suspect]:
    code = Code(recipe.text, LITERALS)

    def cured(edits: list[Edit]) -> Recipe:
        files, build = {**recipe.files, _FILE: _CURES}, (*recipe.build, _FILE)
        return replace(recipe, text=code.edited(edits), files=files, build=build)

    readers = list(code.find(_READER))
    used_once = code.has(rf"{_READER}[\s)]*\.")
    several = len(readers) > 1 or (readers and (used_once or re.search(_RAN_OUT, symptoms.stderr)))
    if several and not code.has(r"\b(?:ready|available|read)\s*\("):  # The cure changes these.
        message = tr(
            "More than one reader is made on System.in, and the first takes input that is meant "
            "for the others. Make one, and share it.",
            "System.in을 읽는 객체를 여러 번 만들어서, 먼저 만든 쪽이 뒤의 입력까지 가져갑니다. "
            "하나만 만들어 함께 쓰세요.",
        )
        edits = [Edit(*found.span(1), "judge_cures.Cures.byteByByte()") for found in readers]
        yield Suspect(Cause(message, code.line(readers[-1].start())), cured(edits))
    if symptoms.cut_short and (writers := list(code.calls(_WRITER))):
        message = tr(
            "Output is left in a writer's buffer. Call flush() before the program ends.",
            "출력이 버퍼에 남은 채 프로그램이 끝납니다. 끝나기 전에 flush()를 호출하세요.",
        )
        edits = [Edit(call.start, call.start, "judge_cures.Cures.flushed(") for call in writers]
        edits += [Edit(call.end, call.end, ")") for call in writers]
        yield Suspect(Cause(message, code.line(writers[0].start)), cured(edits))
