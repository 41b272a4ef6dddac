"""Which model this is: its identifier, its date and its rows."""

from tricover.scoring.policy import Policy
from tricover.scoring.study_policies import final_policy
from tricover.studies.results import Results
from tricover.text import tr
from tricover.version import __version__
from tricover.views.blocks import Block, Grid, Text
from tricover.views.content import Sheet, text_field
from tricover.views.names import label_of


def identity_sentence(policy: Policy) -> str:
    """Return a sentence such as “Model m-3fa9c2d1 was fitted on 2027-01-04, from 4,000 rows.”"""
    identity = policy.identity
    if not identity.date:
        return tr(
            "Model {id} was fitted on {rows:,} rows by an earlier version of TriCover.",
            id=identity.id,
            rows=identity.n_rows,
        )
    return tr(
        "Model {id} was fitted on {date}, from {rows:,} rows.", id=identity.id, date=identity.date, rows=identity.n_rows
    )


def identity_blocks(results: Results) -> list[Block]:
    """Return a table that identifies the recommended model and its data, for a report."""
    policy = final_policy(results)
    identity = policy.identity
    table = results.study.table
    facts = {
        tr("Model identifier"): identity.id,
        tr("Method"): label_of(policy.method),
        tr("Fitted on"): identity.date,
        tr("Training rows"): f"{identity.n_rows:,}",
        tr("Data"): table.name,
        tr("Checksum of the data (SHA-256)"): table.checksum,
        tr("Report written by"): f"TriCover {__version__}",
    }
    known_facts = {name: value for name, value in facts.items() if value}
    fields = (text_field(tr("Item"), list(known_facts)), text_field(tr("Value"), list(known_facts.values())))
    note = tr(
        "Every scored file gives this identifier in its column “model_id”. It changes with the training rows, the "
        "method, and any setting that can change a decision."
    )
    return [Grid(Sheet(tr("The model's identity"), fields)), Text(note, "note")]
