"""A scorecard as one SQL query, which decides as `Policy.decide` does for cases that come alone.

`scorecard_query` puts it together. Each of the other modules mirrors one part of the engine:

| Module         | Mirrors                                                   |
|----------------|-----------------------------------------------------------|
| `cells`        | `reading.conform_column`, for numbers and levels          |
| `dates`        | `table.calendar` and the parts of a date                  |
| `attributes`   | The encoders                                              |
| `points`       | `learners.scorecard.card`                                 |
| `losses`       | `decision.stated_losses`, formulas and late columns       |
| `overrides`    | `decision.comparisons`                                    |
| `past_actions` | `models.overlap`                                          |
| `decisions`    | `decision.expected_loss` and `decision.rule`              |

`syntax` quotes users' text, and `query` orders named expressions into steps. The query uses only what SQLite, DuckDB
and PostgreSQL all have, so it has no LEAST, FLOOR, date function or regular expression.
"""
