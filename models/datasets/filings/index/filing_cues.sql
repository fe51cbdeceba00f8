-- One row per cue of a seed and chunk that has all of its words, in any order. A cue marks a chunk
-- as being on a subject: "lease cost" marks "the cost of our leases".
with

chunk_terms as (select * from {{ ref('filing_terms') }}),

stop_terms as (
    select unnest({{ stems('word') }}) as term from {{ ref('stop_words') }}
),

cues as (
    {%- for seed in ['filing_ratios', 'filing_notes', 'filing_drivers', 'filing_subjects'] %}
        select unnest({{ alternatives('cues') }}) as cue from {{ ref(seed) }}
        {{ 'union' if not loop.last }}
    {%- endfor %}
),

cue_words as (
    select
        cue,
        unnest({{ stems('cue') }}) as term
    from cues
),

cue_terms as (
    select
        *,
        count(*) over (partition by cue) as terms
    from cue_words
    anti join stop_terms using (term)
)

select
    cue,
    filing_key,
    chunk_key
from chunk_terms
inner join cue_terms using (term)
group by cue, filing_key, chunk_key, terms
having count(*) = terms
