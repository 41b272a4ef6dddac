"""Between what a caller holds (paths, DataFrames, dicts and keywords) and what the engine takes and gives."""

from tricover.conversions.cases import GivenCases, NewCases, cases_of, given_cases, no_cases
from tricover.conversions.frames import TEXT_DTYPE, arrays_of, frame_of, inferred_array
from tricover.conversions.studies import Data, File, PolarsFrame, settings_of, table_of

__all__ = [
    "TEXT_DTYPE",
    "Data",
    "File",
    "GivenCases",
    "NewCases",
    "PolarsFrame",
    "arrays_of",
    "cases_of",
    "frame_of",
    "given_cases",
    "inferred_array",
    "no_cases",
    "settings_of",
    "table_of",
]
