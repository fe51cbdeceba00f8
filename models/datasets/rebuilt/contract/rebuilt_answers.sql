-- One row per question offered to the mix and document that answers it, or may.
with

asked as (select * from {{ ref('rebuilt_published') }}),

documents as (select * from {{ ref('rebuilt_texts') }}),

labels as (
    select
        labels.label_id,
        lower(labels.label) as label,
        coalesce(line_names.name, labels.tag) as meaning
    from {{ ref('xbrl_labels') }} as labels
    left join {{ ref('xbrl_line_names') }} as line_names
        on labels.tag = line_names.tag and not labels.is_custom
),

shown as (
    select
        document_key,
        company_id,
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
        unnest([labels.meaning, 'label ' || labels.label]) as name
    from shown
    inner join labels using (label_id)
),

-- Questions about tables span years, so the same line counts in any period. With no company named,
-- it counts at any company.
sought_names as (
    select
        row_id,
        if(kind = 'line', null, company_id) as company_id,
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
    union distinct
    select
        sought_names.row_id,
        shown_names.document_key
    from shown_names
    inner join sought_names using (name)
    where sought_names.company_id is null
)

select
    'default' as config,
    row_id as row_key,
    document_key,
    false as is_certain
from answers
