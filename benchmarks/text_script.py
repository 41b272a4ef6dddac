"""What an analyst would write for a table of texts: python benchmarks/text_script.py FILE

Ten folds of TF-IDF with logistic regression, on words and word pairs. It imports nothing of TriCover.
"""

import sys

import pandas as pd
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold, cross_val_predict
from sklearn.pipeline import make_pipeline

if __name__ == "__main__":
    table = pd.read_csv(sys.argv[1])
    truth = table.pop("class")
    texts = table.iloc[:, 0].fillna("")
    model = make_pipeline(TfidfVectorizer(ngram_range=(1, 2), min_df=2, sublinear_tf=True), LogisticRegression(C=8))
    folds = StratifiedKFold(10, shuffle=True, random_state=0)
    print(cross_val_predict(model, texts, truth, cv=folds, method="predict_proba").mean())
