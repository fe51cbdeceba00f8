-- One row per filing and other filing that its negatives may come from: the company's own nearest
-- periods, and the nearest period of each of its closest peers in the same split.
with

filers as (
    select * from {{ ref('filing_filers') }}
    where is_usable
),

terms as (select * from {{ ref('filing_terms') }}),

companies as (
    select
        company_key,
        min(split) as split,
        max(sic) as sic
    from filers
    group by company_key
),

-- Few filings state their industry. Peers are told by jargon: words that a company uses often, and
-- that at most 12 companies do. That bound also keeps the pairs from growing with the square.
jargon as (
    select
        company_key,
        term
    from terms
    inner join filers using (filing_key)
    group by company_key, term
    having count(*) >= 4 * count(distinct filing_key)
    qualify count(*) over (partition by term) between 2 and 12
),

-- Neighbours in order of industry code make sure that every company has some peer.
lined_up as (
    select
        *,
        unnest(list(struct_pack(company_key, sic)) over (
            partition by split order by sic, company_key
            rows between 3 preceding and 3 following exclude current row
        )) as peer
    from companies
),

likeness as (
    select
        own.company_key,
        other.company_key as peer_key,
        1 as points
    from jargon as own
    inner join jargon as other on own.term = other.term and own.company_key != other.company_key
    union all
    select
        company_key,
        peer.company_key as peer_key,
        if(peer.sic = sic, 50, 0) as points
    from lined_up
),

-- A company stands among its own peers with the rank 0, which gives it its other periods.
peers as (
    select
        likeness.company_key,
        peer_key,
        row_number() over (partition by likeness.company_key order by sum(points) desc, peer_key)
            as rank
    from likeness
    inner join companies as own using (company_key)
    inner join companies as peer on likeness.peer_key = peer.company_key and own.split = peer.split
    group by likeness.company_key, peer_key
    qualify rank <= 6
    union all
    select
        company_key,
        company_key as peer_key,
        0 as rank
    from companies
),

pairs as (
    select
        own.filing_key,
        other.filing_key as other_filing_key,
        if(peers.rank = 0, 'period', 'company') as axis,
        peers.rank,
        row_number() over (
            partition by own.filing_key, peers.peer_key
            order by
                own.form != other.form,
                abs(own.period_end - other.period_end),
                other.is_amendment,
                other.filing_key
        ) as nearness
    from filers as own
    inner join peers using (company_key)
    inner join filers as other on peers.peer_key = other.company_key
    where
        own.is_kept
        -- A query cannot tell its company from a namesake, such as a parent from its partnership.
        and if(
            peers.rank = 0,
            own.period_end != other.period_end,
            lower(own.company) != lower(other.company)
        )
)

select
    filing_key,
    other_filing_key,
    axis,
    if(axis = 'period', nearness, rank) as rank
from pairs
where nearness <= if(axis = 'period', 5, 1)
