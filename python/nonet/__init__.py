"""Sudoku in every box shape up to 16 digits: solve, rate, explain and generate, one puzzle or millions."""

from . import magic
from ._analysis import Diagnosis, Minimized, canon, diagnose, fingerprint, minimize, shuffle
from ._core import generator_version, simd_path
from ._core import version as __version__
from ._data_set import DataSet, data_set
from ._errors import Error, MultipleSolutions, NoSolution, NotUnique, ReadWarning, Timeout
from ._generate import GeneratedPuzzle, GeneratedPuzzles, generate
from ._names import LEVELS, STATUSES, Candidate, Level, Status, Technique, techniques
from ._puzzle import Puzzle, Puzzles
from ._rate import Rating, Ratings, RatingWithEffort, rate
from ._read import parse, read, read_batches
from ._setting import Analysis, Estimate, Neighbours, analyze, estimate, vary
from ._solve import Breach, Count, Counts, Solutions, breaches, check, clashes, count, solutions, solve
from ._steps import Explanation, Paths, Step, all_steps, explain, hint, paths

__all__ = [
    "LEVELS",
    "STATUSES",
    "Analysis",
    "Breach",
    "Candidate",
    "Count",
    "Counts",
    "DataSet",
    "Diagnosis",
    "Error",
    "Estimate",
    "Explanation",
    "GeneratedPuzzle",
    "GeneratedPuzzles",
    "Level",
    "Minimized",
    "MultipleSolutions",
    "Neighbours",
    "NoSolution",
    "NotUnique",
    "Paths",
    "Puzzle",
    "Puzzles",
    "Rating",
    "RatingWithEffort",
    "Ratings",
    "ReadWarning",
    "Solutions",
    "Status",
    "Step",
    "Technique",
    "Timeout",
    "__version__",
    "all_steps",
    "analyze",
    "breaches",
    "canon",
    "check",
    "clashes",
    "count",
    "data_set",
    "diagnose",
    "estimate",
    "explain",
    "fingerprint",
    "generate",
    "generator_version",
    "hint",
    "magic",
    "minimize",
    "parse",
    "paths",
    "rate",
    "read",
    "read_batches",
    "shuffle",
    "simd_path",
    "solutions",
    "solve",
    "techniques",
    "vary",
]

# Tracebacks and pickles then say nonet.Puzzle, and not the name of a private module that may change.
for _name in __all__:
    if isinstance(globals()[_name], type):
        globals()[_name].__module__ = __name__
