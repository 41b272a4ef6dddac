"""The value labels of Stata and SPSS files.

Labels serve three purposes. They name the levels of a category (1 "North", 2 "South"), they annotate some points of a
scale or a measurement (0 "Not likely", 10 "Extremely likely"), and they mark missing codes (99 "Refused").
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from tricover.reading.phrases import brief
from tricover.table.numbers import format_number, parse_number
from tricover.table.table import name_key
from tricover.text import quoted, tr

if TYPE_CHECKING:
    import pandas as pd

# The usual wordings of non-response in surveys: English, German, French, Spanish, Dutch and Chinese.
_NON_RESPONSE = re.compile(
    r"\b(?:^refuse|refus(?:ed|al)?|declined|missing|unknown|undecided|unsure|invalid|skip(?:ped)?|suppressed|withheld"
    r"|inap\w*|iap|nap|niu|dk|na|n/a|n\.a|non.?response|not in universe|prefer not|rather not"
    r"|(?:do|does|did) ?n[o'’]?t (?:know|apply|answer|remember|recall)|can ?n?[o'’]?t (?:say|choose|remember|recall)"
    r"|no (?:answer|response|reply|data|opinion|information)"
    r"|not (?:applicable|asked|answered|ascertained|available|stated|known|sure|reported|recorded|specified)"
    r"|keine angabe|weiss nicht|verweigert|ne sait pas|sans réponse|nsp"
    r"|no sabe|no contesta|no aplica|sin respuesta|ns/nc|weet niet|geen antwoord)\b"
    r"|不知道|不适用|不清楚|拒绝|拒答|缺失|未知"
)
# An answer that only holds one of those words, as "No missing payments" and "Never refused" do.
_NEGATED_NON_RESPONSE = re.compile(
    r"\b(?:no|not|none|nothing|never|zero|without) (?:missing|refus\w*|declined|skip\w*|withheld|invalid)\b"
    r"|[无未不没]有?(?:拒绝|缺失)"
)
# Codes that are missing by convention, in any language: 97, 98, 99, 9998, 99.9, 77, 888 and so on.
_CONVENTIONAL_MISSING_CODE = re.compile(r"9+[5-9](?:\.9+)?|7{2,}|8{2,}")
_TOP_CODE = re.compile(r"\b(?:or|and) (?:more|over|older|above|higher|less)\b|top.?cod|\d ?\+")
# Stata's `numlabel` and many archives put the code before the label: "99. Refused", "[99] Refused".
_CODE_PREFIX = re.compile(r"^[\[(]?-?\d+[.:\])]\s+")
_NUMBER_IN_LABEL = re.compile(r"-?\d+(?:\.\d+)?")


@dataclass(frozen=True, eq=False)
class LabelledColumn:
    """A column of stored codes with their labels. It can be read as levels or as numbers."""

    name: str
    codes: "pd.Series[Any]"
    labels: Mapping[Any, str]

    def as_levels(self) -> "pd.Series[Any]":
        """Return each row's label, or its code where it has none. Codes that share a label become one level."""
        levels = {code: self._level(code) for code in self._observed_codes}
        return self.codes.map(levels).astype("category")

    def as_numbers(self) -> "pd.Series[Any]":
        """Return each row's code, with the missing codes blanked."""
        codes = self.codes
        if codes.dtype.kind in "iu":
            codes = codes.astype("Int64")  # a nullable integer, so that 1 is not spelled 1.0
        return codes.mask(self.codes.isin(self._missing_codes))

    def like_training_column(self, kind: str) -> "pd.Series[Any]":
        """Read the column as its training column was read. A few new cases are too few to tell the kind."""
        if kind == "number" and self._has_numeric_codes and not self._labels_are_quantities():
            return self.as_numbers()
        return self.as_levels()

    def is_category(self) -> bool:
        """Tell whether the labels name the column's values, rather than annotating some points of a scale."""
        if not self._has_numeric_codes:
            return True
        answers = set(self._observed_codes) - self._missing_codes
        named = {code for code in answers if self._has_name(code)}
        if not named:
            return False
        # A category may hold an undocumented code. A scale has labels at its ends, or at every other point.
        named_share = len(named) / len(answers)
        has_consecutive_names = any(code + 1 in named for code in named)
        return named_share > 2 / 3 or (named_share > 1 / 2 and has_consecutive_names)

    def number_notices(self) -> list[str]:
        """Say what became of the labelled codes when the column was read as numbers."""
        missing_codes = []
        valid_codes = []
        for code in sorted(self._observed_codes):
            if code in self._missing_codes:
                missing_codes.append(code)
            elif self._has_name(code):
                valid_codes.append(code)

        notices = []
        if missing_codes:
            codes = self._described(missing_codes)
            notices.append(
                tr("In “{name}”, the labelled codes {codes} were read as missing.", name=self.name, codes=codes)
            )
        if valid_codes:
            notices.append(
                tr(
                    "In “{name}”, the labelled codes {codes} were read as numbers. If one stands for a missing value, "
                    "add it to the missing codes in the import options.",
                    name=self.name,
                    codes=self._described(valid_codes),
                )
            )
        return notices

    @property
    def _has_numeric_codes(self) -> bool:
        """SPSS can also label the values of a string variable."""
        return self.codes.dtype.kind in "iuf"

    @cached_property
    def _observed_codes(self) -> list[Any]:
        return list(self.codes.dropna().unique().tolist())

    @cached_property
    def _missing_codes(self) -> set[float]:
        """The labels alone decide this, so a code means the same in the training file and in a file to be scored."""
        missing_codes = {code for code, label in self.labels.items() if _means_missing(code, label)}
        other_codes = set(self.labels) - missing_codes
        missing_codes |= self._negative_missing_codes(other_codes)

        valid_codes = other_codes - missing_codes
        if valid_codes:  # the middle of a scale is an answer, even if its label is "Undecided"
            missing_codes.discard((min(valid_codes) + max(valid_codes)) / 2)
        return missing_codes

    def _negative_missing_codes(self, codes: set[float]) -> set[float]:
        """Negative codes are missing by convention, except on a symmetric scale such as -3 to 3."""
        highest_code = max(codes, default=0)
        missing_codes = set()
        for code in codes:
            is_on_symmetric_scale = -code in codes and -highest_code in codes
            if code < 0 and not is_on_symmetric_scale and not _states_amount(code, self.labels[code]):
                missing_codes.add(code)
        return missing_codes

    def _has_name(self, code: float) -> bool:
        """A label that only repeats its code, such as 3 "3", is no name."""
        label = self.labels.get(code, "").strip()
        return bool(label) and parse_number(label) != code

    def _labels_are_quantities(self) -> bool:
        """Tell whether the labels hold the real numbers, as in 1 "2010", 2 "2015"."""
        n_quantities = 0
        for code, label in self.labels.items():
            if re.match(r"\W*\d", _wording(label)) and not _mentions_code(code, label):
                n_quantities += 1
        return n_quantities > max(1, len(self.labels) / 2)

    def _level(self, code: Any) -> str:
        label = self.labels.get(code, "")
        if label.strip():
            return label
        return format_number(code) if self._has_numeric_codes else str(code)

    def _described(self, codes: list[float]) -> str:
        return quoted([f"{format_number(code)} = {brief(self.labels[code])}" for code in codes], 5)


def _means_missing(code: float, label: str) -> bool:
    wording = _NEGATED_NON_RESPONSE.sub("", _wording(label))
    if _NON_RESPONSE.search(wording):
        return True
    is_conventional = _CONVENTIONAL_MISSING_CODE.fullmatch(format_number(float(code))) is not None
    return is_conventional and not _states_amount(code, label)


def _states_amount(code: float, label: str) -> bool:
    """Tell whether the label confirms that the code is a real amount, as in 99 "99 or older"."""
    return _mentions_code(code, label) or _TOP_CODE.search(_wording(label)) is not None


def _mentions_code(code: float, label: str) -> bool:
    numbers = _NUMBER_IN_LABEL.findall(_wording(label))
    return any(abs(float(text)) == abs(code) for text in numbers)


def _wording(label: str) -> str:
    return _CODE_PREFIX.sub("", name_key(label))
