{#
    Comparing the lines of every pair of documents is too slow, and few pairs are alike. A signature
    sets one of 126 bits for each line. Each bit in which two signatures differ needs a line that
    only one document has, so a pair that fails `may_be_alike` cannot be over the Jaccard cap.
#}

{% macro line_signature(line_keys) -%}
    list_bit_or(list_transform({{ line_keys }}, lambda line_key: cast(1 as hugeint) << line_key % 126))
{%- endmacro %}


{% macro may_be_alike(left, right) -%}
    bit_count(xor({{ left }}.signature, {{ right }}.signature))
    <= ({{ left }}.line_count + {{ right }}.line_count)
    * (1 - {{ var('xbrl_max_jaccard') }}) / (1 + {{ var('xbrl_max_jaccard') }})
{%- endmacro %}
