"""The records of a fitted text encoder."""

from tricover.features.text.model import scored_classes
from tricover.features.text.topics import N_TOPICS
from tricover.project.stored import StoredRecord
from tricover.project.validation.fields import SINGLE, floats, require_increasing, scores

HASH = ("<u8",)
MAX_IDF = 100.0  # far above that of the largest table


def check_text_encoder(encoder: StoredRecord, classes: list[str]) -> None:
    """`classes` are the study's, and none in a regression."""
    names = encoder.texts("classes")
    n_scored = len(scored_classes(tuple(classes)))
    are_known = len(set(names) & set(classes)) == len(names) == n_scored
    encoder.require(are_known, "“classes” must be those that get a score")
    n_outputs = max(n_scored, 1)

    model = encoder.record("model", "text-model")
    model.flag("is_informative")
    vocabulary = model.record("vocabulary", "vocabulary")
    n_features = _hash_count(vocabulary, "hashes")
    floats(vocabulary, "idf", (n_features,), 1, MAX_IDF, SINGLE)
    scores(model, "coef", (n_features, n_outputs), SINGLE)
    scores(model, "out_of_fold_scores", (_hash_count(model, "text_hashes"), n_outputs), SINGLE)

    topics = model.record("topics", "topics")
    scores(topics, "loadings", (_hash_count(topics, "hashes"), N_TOPICS), SINGLE)
    if encoder.has("withheld"):
        scores(encoder, "withheld", (None, n_outputs + N_TOPICS), SINGLE)


def check_own_text_encoders(model: StoredRecord, schema: StoredRecord) -> None:
    """A fold stores no text encoder, and the model of all rows shares those of its schema, which has been checked."""
    for encoder in model.records("encoders", name=None):
        is_shared = encoder in schema.records("encoders", name=None)
        encoder.require(encoder.name != "text-encoder" or is_shared, "it must be one of the schema's")


def _hash_count(record: StoredRecord, field: str) -> int:
    hashes = record.array(field, HASH, (None,))
    require_increasing(record, field, hashes)
    return len(hashes)
