-- One row per compared word: how close its nearest neighbour is, and its ten nearest. A synonym
-- stands out from the rest, whereas one of many siblings does not.
select
    neighbours.word_id,
    max(array_inner_product(words.vector, related_words.vector)) as nearest,
    round(avg(array_inner_product(words.vector, related_words.vector)), 5) as crowding
from neighbours
inner join context_vectors as words on neighbours.word_id = words.word_id
inner join context_vectors as related_words on neighbours.related_id = related_words.word_id
where neighbours.profile = 0 and neighbours.place <= 10
group by neighbours.word_id
