-- One row per question offered to the mix, with keys of `rebuilt_texts` and what would answer it.
with

queries as (select * from {{ ref('rebuilt_queries') }}),

documents as (select * from {{ ref('rebuilt_documents') }}),

tables as (
    select * from {{ ref('rebuilt_tables') }}
    semi join documents using (page_id)
),

-- Peers are neighbours in order of SIC code and name, among the tables of one kind and year.
peers as (
    select
        page_id,
        unnest(list(page_id) over (
            partition by stmt, qtrs, year(ddate)
            order by industry_place, page_id rows between 2 preceding and 2 following
        )) as other_id
    from tables
),

neighbours as (
    select
        own.page_id,
        other.page_id as other_id,
        case
            when own.page_id = other.page_id then 'concept'
            when own.ddate = other.ddate then 'statement'
            when month(own.ddate) = month(other.ddate) then 'fiscal_year'
            else 'quarter'
        end as axis
    from tables as own
    inner join tables as other using (company_id)
    where own.is_drawn and (own.ddate = other.ddate or own.stmt = other.stmt)
    union all
    select
        peers.page_id,
        peers.other_id,
        'entity' as axis
    from peers
    inner join tables as own on peers.page_id = own.page_id
    inner join tables as other on peers.other_id = other.page_id
    where own.name_key != other.name_key
),

candidates as (
    select
        queries.row_id,
        queries.kind,
        documents.document_key,
        neighbours.axis,
        neighbours.axis in ('fiscal_year', 'quarter') as is_other_period,
        {{ redraw('queries.row_lot', 'documents.document_key % 1000003') }} as chance,
        row_number() over (
            partition by queries.row_id, if(is_other_period, 'period', neighbours.axis)
            order by chance, documents.document_key
        ) as turn
    from queries
    inner join neighbours on queries.page_id = neighbours.page_id
    inner join documents
        on neighbours.other_id = documents.page_id and (queries.part = 0) = (documents.part = 0)
    where
        not list_has_any(documents.amounts, queries.amounts)
        and case
            -- Another period's table shows the line, but in no column that the query asks for.
            when is_other_period
                then
                    list_has_any(documents.meanings, queries.meanings)
                    and not list_has_any(documents.ddates, queries.ddates)
            when neighbours.axis = 'entity' then queries.kind = 'statement'
            else
                not list_has_any(documents.meanings, queries.meanings)
                and (queries.kind = 'statement' or not (
                    contains(lower(documents.text), lower(queries.phrase))
                    or contains(lower(documents.text), queries.label)
                    or list_contains(documents.filed_labels, queries.label)
                ))
        end
),

-- The axes take turns. Its words alone tell a rare line from other lines, so a `line` row has the
-- same line in another period first, and the other statements last.
negatives as (
    select
        row_id,
        list_sort(list({
            turn: turn + if(kind = 'line', if(is_other_period, -1, if(axis = 'concept', 0, 2)), 0),
            chance: chance,
            document_key: document_key,
            axis: axis
        })) as chosen
    from candidates
    group by all
)

select
    'default' as config,
    'train' as split,
    queries.row_id as row_key,
    queries.* exclude (row_lot, page_id, part, phrase),
    documents.document_key as document,
    list_transform(coalesce(negatives.chosen, []), lambda negative: negative.document_key)
        as hard_negatives,
    list_transform(coalesce(negatives.chosen, []), lambda negative: negative.axis) as negative_axes
from queries
inner join documents using (page_id, part)
left join negatives using (row_id)
