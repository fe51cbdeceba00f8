-- One row per term of a glossary, whose lines read "term: meaning".
select
    parse_filename(filename) as source_file,
    sha256(content) as checksum,
    line,
    split_part(text, ': ', 1) as term,
    split_part(text, ': ', 2) as meaning,
    meaning = '' as is_undefined
from read_text('{{ var("toy", "") }}'), unnest(string_split(trim(content, chr(10)), chr(10)))
    with ordinality as lines (text, line)
