"""A file's name promises a format. Each output keeps that promise, or is refused before the work starts."""

from collections.abc import Sequence
from pathlib import Path
from typing import BinaryIO

from tricover.errors import InputError
from tricover.reports.csv_file import STANDARD, Notation, write_csv
from tricover.text import tr
from tricover.views.content import Sheet

TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx")
JSON_SUFFIXES = (".json",)
MODEL_SUFFIXES = (".tricover",)

# Any other ending promises nothing: `scored.txt`, `scored.2024-01`, or the random name of a temporary file.
FORMAT_SUFFIXES = frozenset(
    {
        *(".csv", ".tsv", ".tab", ".psv", ".arff"),
        *(".xlsx", ".xlsm", ".xlsb", ".xls", ".xltx", ".ods", ".numbers"),
        *(".json", ".jsonl", ".ndjson", ".xml", ".yaml", ".yml", ".toml", ".ini", ".sql"),
        *(".parquet", ".pq", ".feather", ".arrow", ".avro", ".orc", ".h5", ".hdf", ".hdf5", ".npy", ".npz"),
        *(".dta", ".sav", ".zsav", ".por", ".sas7bdat", ".xpt", ".rds", ".rdata", ".mat"),
        *(".db", ".sqlite", ".sqlite3", ".duckdb", ".dbf", ".mdb", ".accdb"),
        *(".tricover", ".pkl", ".pickle", ".joblib", ".onnx", ".pmml", ".pt", ".py", ".ipynb"),
        *(".gz", ".gzip", ".tgz", ".bz2", ".xz", ".zst", ".lz4", ".zip", ".7z", ".rar", ".tar"),
        *(".html", ".htm", ".pdf", ".md", ".tex", ".rtf", ".doc", ".docx", ".odt", ".ppt", ".pptx"),
        *(".png", ".svg", ".jpg", ".jpeg", ".gif"),
    }
)


def check_file_name(path: Path, suffixes: Sequence[str]) -> None:
    """Refuse a name that promises another format than those of `suffixes`."""
    suffix = path.suffix.lower()
    if suffix in FORMAT_SUFFIXES and suffix not in suffixes:
        raise InputError(
            tr(
                "{file} cannot be written in the {suffix} format. End its name in one of these: {suffixes}.",
                file=path.name,
                suffix=suffix,
                suffixes=", ".join(suffixes),
            )
        )


def check_folder_name(path: Path) -> None:
    """Refuse to make a folder whose name promises a file."""
    if path.suffix.lower() in FORMAT_SUFFIXES and not path.exists():
        raise InputError(
            tr("{path} looks like the name of a file, but a study is written to a folder. Name a folder.", path=path)
        )


def write_table(sheet: Sheet, path: Path, file: BinaryIO, notation: Notation = STANDARD) -> None:
    """Write the sheet to `file`, in the format that `path` names: a workbook, TSV, or else CSV."""
    suffix = path.suffix.lower()
    if suffix == ".xlsx":
        from tricover.reports.xlsx_file import write_xlsx  # its library is slow to import

        write_xlsx(sheet, file)
    elif suffix == ".tsv":
        write_csv(sheet, file, notation._replace(separator="\t"))
    else:
        write_csv(sheet, file, notation)
