"""The methods, a file for each family. The registry imports every file here."""
