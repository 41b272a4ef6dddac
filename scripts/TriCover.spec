# PyInstaller's entry to the recipe in app_recipe.py. Run it through scripts/build-app.
import sys
from pathlib import Path

sys.path.insert(0, SPECPATH)

import app_recipe

app_recipe.build(Path(workpath))
