-- One row per question offered to the mix and document that answers it, or may.
with

asked as (select * from {{ ref('rebuilt_published') }}),

documents as (select * from {{ ref('rebuilt_texts') }}),

labels as (select * from {{ ref('xbrl_labels') }}),

shown as (
    select
        document_key,
        company_id,
        ddates,
        unnest(label_ids) as label_id
    from documents
),

shown_amounts as (
    select
        document_key,
        company_id,
        unnest(amounts) as amount
    from documents
),

sought_amounts as (
    select
        row_id,
        company_id,
        unnest(amounts) as amount
    from asked
),

shown_names as (
    select
        shown.document_key,
        shown.company_id,
        shown.ddates,
        unnest([labels.meaning, 'label ' || lower(labels.label)]) as name
    from shown
    inner join labels using (label_id)
),

sought_names as (
    select
        row_id,
        kind,
        company_id,
        ddates,
        unnest(meanings || if(kind = 'line', ['label ' || label], [])) as name
    from asked
),

answers as (
    select
        sought_amounts.row_id,
        shown_amounts.document_key
    from shown_amounts
    inner join sought_amounts using (company_id, amount)
    union distinct
    select
        sought_names.row_id,
        shown_names.document_key
    from shown_names
    inner join sought_names using (company_id, name)
    where sought_names.ddates is null or list_has_any(shown_names.ddates, sought_names.ddates)
    union distinct
    -- A query that names no company is also answered by the same line at any other company.
    select
        sought_names.row_id,
        shown_names.document_key
    from shown_names
    inner join sought_names using (name)
    where sought_names.kind = 'line' and sought_names.company_id != shown_names.company_id
)

select
    'default' as config,
    row_id as row_key,
    document_key,
    false as is_certain
from answers
