{#
    The plain name of a line, such as "revenue", or null if it has none. `tag` is a standard tag
    without its prefix, and `label` is the text that the filer printed beside the figure.

    A tag says less than it seems to. A bank tags "Service charges on deposit accounts" as revenue
    from contracts with customers, and that line is not its revenue. So a name in `xbrl_line_names`
    is used only where the label agrees with it.
#}
{% macro line_name(tag, label) -%}
    case
        when {{ label }} is null then null
        {%- for line in seed_rows('xbrl_line_names', 'order by tag') %}
        when {{ tag }} = {{ quoted(line['tag']) }} then if(
            regexp_matches({{ label }}, {{ quoted(line['label_pattern']) }}, 'i')
            {%- if line['refusal_pattern'] %}
            and not regexp_matches({{ label }}, {{ quoted(line['refusal_pattern']) }}, 'i')
            {%- endif %},
            {{ quoted(line['name']) }}, null
        )
        {%- endfor %}
    end
{%- endmacro %}


{#
    The lines whose plain name would claim too much, because their statement shows that they are
    only a part: "Net sales" is not the revenue of a retailer that adds membership fees to it.

    `lines` is a relation with `tag`, `label` and the columns named in `keys`, which identify a
    statement. The result has those keys and `tag`. A line is a part if it stands beside one of its
    `not_beside` tags, or beside a total of its own kind, whatever tag that has.
#}
{% macro partial_lines(lines, keys) -%}
    with parts as (
        select
            lines.*,
            list_transform(string_split(names.not_beside, '|'), lambda tag: trim(tag)) as wider_tags
        from {{ lines }} as lines
        inner join {{ ref('xbrl_line_names') }} as names using (tag)
        where names.not_beside is not null
    ),

    wholes as (
        select * from {{ lines }}
        where
            label ilike 'total %'
            or tag in (select distinct unnest(wider_tags) from parts)
    )

    select distinct {{ keys | join(', ') }}, parts.tag
    from parts
    inner join wholes using ({{ keys | join(', ') }})
    where
        list_contains(parts.wider_tags, wholes.tag)
        or (
            wholes.tag != parts.tag
            and wholes.label ilike 'total %'
            and parts.label not ilike 'total %'
            and {{ line_name('parts.tag', 'wholes.label') }} is not null
        )
{%- endmacro %}
