"""The parts of the text encoder, `kinds/text.py`, in the order in which it uses them.

1. `detection` tells free text from names, addresses and references.
2. `terms` splits texts into words and word pairs, and those into hashed features. It learns nothing.
3. `vocabulary` keeps the features that recur in the training rows, and weighs them by TF-IDF.
4. `linear_model` scores a text by ridge regression, and `topics` places it among the others.
5. `attribution` finds the words behind a score.

scikit-learn's `TfidfVectorizer` would split every text again in each fold, and would keep the words themselves in the
model. Here a text is split once, and a model keeps only hashes.
"""
