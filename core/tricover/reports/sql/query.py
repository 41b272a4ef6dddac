"""A query that is built from named expressions.

An expression cannot read a name from its own SELECT list. So each goes into the first step (a common table expression)
that follows all those whose names it reads. The steps are materialised: a database would otherwise copy an expression
into each of its uses, and the copies would multiply from step to step.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from textwrap import fill

from tricover.reports.sql.syntax import Sql, comment, quoted_name

TABLE = "cases"
ROW_NUMBER = "tricover_row"  # joins the results to the cases' own columns
MAX_SUBJECT_LENGTH = 30  # PostgreSQL cuts a name at 63 bytes
MAX_TERMS = 50  # of one sum, since SQLite limits the depth of an expression
LINE_WIDTH = 120

_QUOTED_TEXT = re.compile(r"'[^']*'")
_WORD = re.compile(r"\w+")


@dataclass(frozen=True)
class _Definition:
    expression: Sql
    step: int  # from 1
    inputs: frozenset[str]  # the names that it reads


class Query:
    def __init__(self) -> None:
        self._definitions: dict[str, _Definition] = {}
        self._names: dict[Sql, str] = {}  # by expression, so that none is worked out twice
        self._optional_columns: dict[str, str] = {}  # the type of each, by its name

    def read(self, column: str, optional_type: str | None = None) -> str:
        """Return a name for a column of the cases. With an `optional_type`, it is NULL if they lack that column."""
        # Without its table's name, SQLite would take a missing column's quoted name for a text.
        expression = f"numbered.{quoted_name(column)}"
        if optional_type is not None:
            expression = quoted_name(column)
            self._optional_columns[column] = optional_type
        return self._add(column, "cell", _Definition(expression, step=1, inputs=frozenset()))

    def define(self, subject: str, role: str, expression: Sql) -> str:
        """Return a name for the expression, such as `income_number`. `subject` is any text, and `role` a plain word."""
        if expression in self._definitions:
            return expression
        inputs = self._names_in(expression)
        step = 1 + max((self._definitions[name].step for name in inputs), default=0)
        return self._add(subject, role, _Definition(expression, step, inputs))

    def define_sum(self, subject: str, role: str, terms: Sequence[Sql]) -> str:
        """Return a name for the sum of any number of terms."""
        while len(terms) > MAX_TERMS:
            starts = range(0, len(terms), MAX_TERMS)
            terms = [self.define_sum(subject, "part", terms[start : start + MAX_TERMS]) for start in starts]
        return self.define(subject, role, "\n      + ".join(terms))

    def _add(self, subject: str, role: str, definition: _Definition) -> str:
        if definition.expression in self._names:
            return self._names[definition.expression]
        plain_subject = "_".join(re.findall("[a-z0-9]+", subject.lower()))[:MAX_SUBJECT_LENGTH]
        if not plain_subject[:1].isalpha():
            plain_subject = f"x{plain_subject}"
        name = f"{plain_subject}_{role}"
        n_tries = 1
        while name in self._definitions:
            n_tries += 1
            name = f"{plain_subject}_{role}_{n_tries}"
        self._definitions[name] = definition
        self._names[definition.expression] = name
        return name

    def _names_in(self, expression: Sql) -> frozenset[str]:
        words = _WORD.findall(_QUOTED_TEXT.sub(" ", expression))
        return frozenset(word for word in words if word in self._definitions)

    def text(self, comments: Sequence[str], outputs: Mapping[str, str]) -> str:
        """Return the whole query. `outputs` are defined names, by the heading that each is to have."""
        last_step = max(self._definitions[name].step for name in outputs.values())
        last_uses = self._last_uses(dict.fromkeys(outputs.values(), last_step + 1))
        steps = [f"numbered AS MATERIALIZED (\n  SELECT ROW_NUMBER() OVER () AS {ROW_NUMBER}, * FROM {TABLE}\n)"]
        steps += [self._step_text(step, last_uses) for step in range(1, last_step + 1)]
        steps.append(self._results_text(last_step, list(dict.fromkeys(outputs.values()))))

        selected = [f"  results.{name} AS {quoted_name(heading)}," for heading, name in outputs.items()]
        lines = [
            *map(comment, comments),
            "WITH " + ",\n".join(steps),
            "SELECT",
            *selected,
            "  numbered.*",
            f"FROM numbered JOIN results ON results.{ROW_NUMBER} = numbered.{ROW_NUMBER}",
            f"ORDER BY numbered.{ROW_NUMBER}",
        ]
        return "\n".join(lines) + "\n"

    @staticmethod
    def _results_text(last_step: int, names: Sequence[str]) -> str:
        """SQLite expects fewer rows from each step, and in the end too few to index them for the join.

        That would take quadratic time. A second part that has no row, but reads the cases, corrects the estimate.
        """
        columns = [ROW_NUMBER, *names]
        return (
            f"results AS MATERIALIZED (\n  SELECT {', '.join(columns)} FROM step_{last_step}\n"
            "  -- This adds no row. It makes SQLite index the results.\n"
            f"  UNION ALL SELECT {', '.join(['NULL'] * len(columns))} FROM {TABLE} WHERE 1 = 0\n)"
        )

    def _last_uses(self, output_steps: Mapping[str, int]) -> dict[str, int]:
        """Return the last step that reads each name. A name that no output depends on is left out."""
        last_uses = dict(output_steps)
        for name, definition in reversed(self._definitions.items()):  # a name is defined after those that it reads
            if name in last_uses:
                for input_name in definition.inputs:
                    last_uses[input_name] = max(last_uses.get(input_name, 0), definition.step)
        return last_uses

    def _step_text(self, step: int, last_uses: Mapping[str, int]) -> str:
        carried_names = [ROW_NUMBER]
        new_columns = []
        for name, definition in self._definitions.items():
            if definition.step < step < last_uses.get(name, 0):
                carried_names.append(name)
            if definition.step == step and name in last_uses:
                new_columns.append(f"    {definition.expression} AS {name}")
        carried = fill(", ".join(carried_names), LINE_WIDTH, initial_indent="    ", subsequent_indent="    ")
        columns = ",\n".join([carried, *new_columns])
        source = self._first_source() if step == 1 else f"step_{step - 1}"
        return f"step_{step} AS MATERIALIZED (\n  SELECT\n{columns}\n  FROM {source}\n)"

    def _first_source(self) -> str:
        """A natural join with one row adds those of its columns that the cases lack, and leaves the others alone."""
        if not self._optional_columns:
            return "numbered"
        blanks = [f"CAST(NULL AS {kind}) AS {quoted_name(name)}" for name, kind in self._optional_columns.items()]
        return f"numbered NATURAL LEFT JOIN (SELECT 0 AS {ROW_NUMBER}, {', '.join(blanks)}) AS optional_columns"
