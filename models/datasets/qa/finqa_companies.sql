-- One row per company that FinQA asks about, with its questions in each split.
select
    company,
    count(*) filter (where split = 'train') as train_questions,
    count(*) filter (where split = 'validation') as validation_questions,
    count(*) filter (where split = 'test') as test_questions,
    train_questions > 0 and validation_questions + test_questions > 0 as is_shared
from {{ ref('qa_rows') }}
where source = 'finqa' and company is not null
group by company
