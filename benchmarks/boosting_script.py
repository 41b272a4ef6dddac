"""What an analyst would write instead: python benchmarks/boosting_script.py lightgbm|catboost FILE [CODE ...]

Ten folds and a final fit, with the library's defaults. A CODE names a column of numbers that is a category.
It imports nothing of TriCover.
"""

import sys

import numpy as np
import pandas as pd
from sklearn.model_selection import StratifiedKFold, cross_val_predict

if __name__ == "__main__":
    table = pd.read_csv(sys.argv[2])
    truth, rows = table.pop("class"), table.loc[:, ~table.columns.str.startswith("cost_")]
    categories = [*rows.select_dtypes(exclude="number"), *sys.argv[3:]]
    rows = rows.fillna(dict.fromkeys(categories, "?")).astype(dict.fromkeys(categories, "category"))
    if sys.argv[1] == "lightgbm":
        from lightgbm import LGBMClassifier

        model, options = LGBMClassifier(verbose=-1), {}
    else:
        from catboost import CatBoostClassifier

        model, options = CatBoostClassifier(verbose=0, allow_writing_files=False), {"cat_features": categories}
    folds = StratifiedKFold(10, shuffle=True, random_state=0)
    print(np.mean(cross_val_predict(model, rows, truth, cv=folds, method="predict_proba", params=options)))
    model.fit(rows, truth, **options)
