# PyInstaller's entry to the recipe in app_recipe.py. Run it through scripts/build-app.
import sys
from pathlib import Path

sys.path[:0] = [SPECPATH, str(Path(SPECPATH).parent)]

import app_recipe

app_recipe.build(Path(workpath))
