"""The types of what `Judge` returns. Read their fields by name: later releases add more.

This loads the whole judge, so import it under ``TYPE_CHECKING`` where start-up time counts.
"""

from judge.authoring.scaffolding import Scaffold as Scaffold
from judge.authoring.verification import Verification as Verification
from judge.grading.results import Failure as Failure
from judge.grading.results import Report as Report
from judge.grading.results import Result as Result
from judge.grading.results import Verdict as Verdict
from judge.history.backups import Contents as Contents
from judge.history.merging import Added as Added
from judge.history.records import Exam as Exam
from judge.history.records import SavedCase as SavedCase
from judge.history.records import Submission as Submission
from judge.history.records import Summary as Summary
from judge.history.repairing import Repair as Repair
from judge.interchange.exporting import ExportedProblem as ExportedProblem
from judge.interchange.importing.problems import ImportedProblem as ImportedProblem
from judge.json_values import Rows as Rows
from judge.kit.trace import Frame as Frame
from judge.kit.trace import Look as Look
from judge.kit.trace import Panel as Panel
from judge.settings import ExamProfile as ExamProfile
from judge.solving.catalogue import ProblemEntry as ProblemEntry
from judge.solving.checkup import Checkup as Checkup
from judge.solving.checkup import PluginStatus as PluginStatus
from judge.solving.inputs import Answer as Answer
from judge.solving.inputs import Input as Input
from judge.solving.starters import Starter as Starter
from judge.solving.statements import Statement as Statement
from judge.solving.stressing import StressResult as StressResult
from judge.solving.tracing import Recording as Recording
from judge.solving.trying import Printed as Printed
from judge.solving.trying import RunResult as RunResult
from judge.study.batches import Skip as Skip
from judge.study.comparing import Comparison as Comparison
from judge.study.exams import ExamSession as ExamSession
from judge.study.exams import Standing as Standing
from judge.study.importing.planning import ImportedSolution as ImportedSolution
from judge.study.record import Study as Study
from judge.study.recording import SubmitResult as SubmitResult
from judge.study.rejudging import Rejudged as Rejudged
from judge.study.reporting import Chapter as Chapter
from judge.study.reporting import StudyReport as StudyReport
from judge.study.review import Review as Review
from judge.study.stats import Stats as Stats
from judge.study.stats import Tally as Tally
