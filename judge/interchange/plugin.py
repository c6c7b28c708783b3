"""The built-in formats' hooks. Every command loads this, so a format is imported on demand."""

from collections.abc import Iterable

from judge import kit


@kit.hookimpl
def judge_importers() -> "Iterable[kit.Importer]":
    from judge.interchange.kattis.importing import package as kattis
    from judge.interchange.testcase_ac import importing as testcase_ac

    return kattis.IMPORTER, testcase_ac.IMPORTER


@kit.hookimpl
def judge_exporters() -> "Iterable[kit.Exporter]":
    from judge.interchange.kattis.exporting import package as kattis
    from judge.interchange.oj import exporting as oj

    return oj.EXPORTER, kattis.EXPORTER
