"""CSV, TSV, XLSX, ODS and JSON files, and YAML lists, as card entries. docs/tables.md says what is understood."""
