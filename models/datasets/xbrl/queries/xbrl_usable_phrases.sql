-- One row per phrase that a query could use for a fact. If another line of the same company, period
-- and slice goes by that phrase and has another value, the phrase is ambiguous. If that line is on
-- another statement, the query can still use it by naming the statement.
with

asked as (
    select * from {{ ref('xbrl_asked_facts') }}
    where not (is_zero or is_unwieldy_slice or is_disputed)
),

phrases as (select * from {{ ref('xbrl_phrases') }}),

lines as (select * from {{ ref('xbrl_lines') }}),

filings as (select * from {{ ref('xbrl_filings') }}),

facts as (
    select * from {{ ref('xbrl_facts') }}
    where is_kept
),

company_labels as (
    select distinct
        filings.company_id,
        lines.statement_id,
        lines.concept_id,
        lines.label_id
    from lines
    inner join filings using (filing_id)
),

phrase_keys as (
    select
        * exclude (name_keys),
        unnest(name_keys) as name_key
    from phrases
),

-- "Total revenues" also answers to "revenues" and "Net sales" to "sales", but not the reverse.
company_names as (
    select distinct
        company_labels.*,
        unnest([
            phrase_keys.name_key,
            regexp_replace(phrase_keys.name_key, '^total', ''),
            regexp_replace(phrase_keys.name_key, '^(total)?net(sale|revenue)', '\2')
        ]) as name_key
    from company_labels
    inner join phrase_keys using (label_id)
),

rivals as (
    select distinct
        own.company_id,
        own.label_id,
        phrase_keys.phrase,
        other.concept_id as rival_id,
        other.statement_id = own.statement_id as is_same_statement
    from company_labels as own
    inner join phrase_keys on own.label_id = phrase_keys.label_id and phrase_keys.is_sayable
    inner join company_names as other
        on own.company_id = other.company_id and phrase_keys.name_key = other.name_key
    where own.concept_id != other.concept_id
),

rival_facts as materialized (
    select
        asked.* replace (rivals.rival_id as concept_id),
        rivals.phrase,
        rivals.is_same_statement
    from asked
    inner join rivals using (company_id, label_id)
),

contests as (
    select
        rival_facts.question_id,
        rival_facts.phrase,
        bool_or(rival_facts.is_same_statement) as is_same_statement
    from facts
    inner join rival_facts using (company_id, concept_id, ddate, qtrs, members_id)
    where abs(facts.value) != abs(rival_facts.value)
    group by all
)

select
    asked.question_id,
    phrases.source,
    phrases.phrase,
    coalesce(contests.is_same_statement, false) as is_ambiguous,
    contests.question_id is not null as needs_statement
from asked
inner join phrases on asked.label_id = phrases.label_id and phrases.is_sayable
left join contests on asked.question_id = contests.question_id and phrases.phrase = contests.phrase
