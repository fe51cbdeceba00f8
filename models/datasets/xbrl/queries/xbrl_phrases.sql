-- One row per phrase that a line goes by: its filer's label, our plain name for it, that name's
-- synonyms, or the taxonomy's label for its tag. A phrase that is too awkward for a query is kept
-- with `is_sayable` false, because it can still make another line's phrase ambiguous.
with

labels as (select * from {{ ref('xbrl_labels') }}),

synonyms as (select * from {{ ref('xbrl_synonyms') }}),

named as (
    select
        labels.*,
        {{ rewritten('labels.label', 'arithmetic') }} as bare_label,
        {{ in_lower_case('bare_label') }} as lower_label,
        {{ rewritten('lower_label', 'asked_label') }} as own_words,
        -- "Accounts payable" on the cash-flow statement is a change in accounts payable.
        labels.stmt = 'CF' and (
            {{ matches('labels.tag', 'change_tag') }}
            or (
                {{ matches('labels.label', 'balance_noun') }}
                and not {{ matches("labels.label || ' ' || labels.tag", 'flow_word') }}
            )
        ) as is_change,
        if(is_change, {{ rewritten('own_words', 'changed_balance') }}, own_words) as subject,
        -- DERA leaves out header rows, so a label may lack a word that its header gave it:
        -- "Products" can be sales or their cost.
        not is_change and (
            false
            {%- for cue in seed_rows('xbrl_label_cues') %}
            or (
                regexp_matches(labels.tag, {{ quoted(cue['tag_pattern']) }})
                and not regexp_matches(labels.label, {{ quoted(cue['label_pattern']) }}, 'i')
            )
            {%- endfor %}
        ) as lacks_cue
    from labels
),

phrases as (
    select
        label_id,
        'label' as source,
        if(is_change, 'change in ' || subject, subject) as phrase,
        null as stands_for,
        len(subject) > 2 and not (lacks_cue or {{ matches('subject', 'vague_label') }}) as is_clear
    from named
    union all
    select
        label_id,
        'name' as source,
        plain_name as phrase,
        null as stands_for,
        true as is_clear
    from named
    where plain_name is not null
    union all
    select
        named.label_id,
        'synonym' as source,
        synonyms.synonym as phrase,
        named.plain_name as stands_for,
        true as is_clear
    from named
    inner join synonyms on named.plain_name = synonyms.name
    union all
    select
        label_id,
        'taxonomy' as source,
        {{ rewritten(rewritten('lower(taxonomy_label)', 'taxonomy_label'), 'asked_label') }}
            as phrase,
        null as stands_for,
        -- The name of a custom tag says nothing that the filer's label does not.
        not (is_custom or (is_change and not starts_with(phrase, 'change in')))
        and not {{ matches('phrase', 'unsayable_taxonomy') }}
        and not {{ matches('phrase', 'vague_label') }} as is_clear
    from named
    -- Where the label refused our name for the tag, the taxonomy's would be just as wrong.
    where named.meaning = tag
)

select
    label_id,
    source,
    phrase,
    is_clear,
    named.is_change,
    is_clear
    and not {{ matches('phrase', 'unsayable') }}
    and not {{ matches('named.label', 'blank_label') }} as is_sayable,
    -- Phrases are compared by these keys. A synonym also carries the key of its plain name, because
    -- "top line" is ambiguous wherever "revenue" is.
    list_distinct(list_transform(
        [phrase, coalesce(stands_for, phrase)],
        lambda words: replace({{ rewritten('lower(words)', 'name_key') }}, ' ', '')
    )) as name_keys
from phrases
inner join named using (label_id)
