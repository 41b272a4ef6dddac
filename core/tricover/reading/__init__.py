"""From a file or a DataFrame to a table. `reader` names the steps, and `conform` reads new cases."""
