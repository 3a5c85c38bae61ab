"""Files to records and records to files.

`sources` unpacks a source into plain files, `decoding` makes text of them, and `recognition` hands
each to the reader of its format. Every reader gives a `table.SourceTable`: rows of named text.
`columns` and `roles` say what the names mean. `topics`, `documents`, `runs`, `qrels` and `results`
make records of the rows, and are where other packages come in.
"""
