-- The companies that FinQA's train split shares with dev or test.
-- The var qa_drop_shared_companies drops their train questions.
-- dataset: finqa
select
    company,
    train_questions,
    validation_questions,
    test_questions
from finqa_companies
where is_shared
order by train_questions desc, company asc
