models:
  - name: tenk_documents
    description: One row per file of the inputs `tenk` and `tenq`, downloaded or local.
    columns:
      - name: input
        description: The var that names the file, tenk or tenq.
      - name: source_file
        description: The file's path within the folder given, or its name in the download cache.
      - name: checksum
        description: The SHA-256 of the file.
      - name: landed_path
        description: The parquet file of its sections.
      - name: text_checksum
        description: The SHA-256 of the text of its sections.
      - name: inline_xbrl
        description: The filer, its tickers, the period and the form, as the document's tagged facts give them.
      - name: header
        description: The same from EDGAR's header, or from the address that a browser noted.
      - name: cover
        description: The same from the cover page, with the CIK from the links to exhibits.
      - name: section_count
        description: How many sections it gave.
      - name: failure
        description: The drop reason, if it could not be parsed.
      - name: failure_detail
        description: The cause, in words.
