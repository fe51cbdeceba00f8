-- One row per stage from the choice of 10-Ks and 10-Qs to parsed filings.
{%- set stages = [] %}
{%- for input, suffix in [('tenk', ''), ('tenq', '_10q')] %}
    {%- set of_input = " where input = '" ~ input ~ "'" %}
    {%- set downloads = ref('tenk_downloads') ~ of_input %}
    {%- do stages.extend([
        ('download' ~ suffix, 'input', downloads, downloads ~ ' and path is not null'),
        ('parse' ~ suffix, 'input', ref('tenk_documents') ~ of_input,
            ref('tenk_files') ~ of_input ~ ' and is_kept'),
    ]) %}
{%- endfor %}
{{ funnel_rows(ref('document_drops'), stages) }}
