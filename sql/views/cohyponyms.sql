-- One row per two words, both ways, and a hypernym that they share. The score is the lower of the
-- two pairs' scores.
select
    firsts.hyponym as word,
    seconds.hyponym as cohyponym,
    firsts.hypernym,
    least(firsts.score, seconds.score) as score
from hyponyms as firsts
inner join hyponyms as seconds on firsts.hypernym = seconds.hypernym
where firsts.hyponym != seconds.hyponym
