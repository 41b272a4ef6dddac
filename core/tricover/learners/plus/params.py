"""The constants of `ctk-plus` and `knn-plus`. A model is saved with those that it was fitted with."""

from dataclasses import dataclass

from tricover.records import record


@record("plus-params", "max_sample_rows")
@dataclass(frozen=True)
class PlusParams:
    # Rows × outputs that the base models learn from. It bounds the time of a fit.
    max_sample_rows: int = 120_000

    def __post_init__(self) -> None:
        if self.max_sample_rows < 1:
            raise ValueError("max_sample_rows must be at least 1")


DEFAULT_PARAMS = PlusParams()
