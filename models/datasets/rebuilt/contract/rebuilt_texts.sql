-- One row per table that is offered to the mix, with its text and what it shows.
select
    'default' as config,
    documents.* exclude (page_id, part, filed_labels, meanings),
    companies.cik
from {{ ref('rebuilt_documents') }} as documents
inner join {{ ref('xbrl_companies') }} as companies using (company_id)
