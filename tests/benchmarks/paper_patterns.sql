-- Where discovery, from the seeds alone, ranks the patterns of the first paper's Tables 1 to 3.
with ranked as (
    select
        *,
        rank() over (partition by relation order by dice desc) as by_dice,
        rank() over (partition by relation order by dice_idf desc) as by_dice_idf,
        rank() over (partition by relation order by pmi desc) as by_pmi,
        rank() over (partition by relation order by pmi_idf desc) as by_pmi_idf,
        count(*) over (partition by relation) as patterns
    from pattern_reliability
)

select * exclude (dice, dice_idf, pmi, pmi_idf)
from ranked
where
    case relation
        when 'hyponymy' then regexp_full_match(
            pattern, 'X (gibi( bir| birçok| bazı| çeşitli)?|ve (diğer|benzeri|çeşitli)|veya diğer) Y'
        )
        when 'meronymy' then pattern in (
            'X+Gen Y+P3sg', 'X Y+P3sg', 'Y+P3sg olan X', 'Y+With X', 'Y+Without X'
        )
        when 'antonymy' then pattern in (
            'X ve Y arasındaki', 'ne X ne de Y', 'X ya da Y', 'X+Abl Y+Dat', 'X mı Y mı', 'bir X bir Y'
        )
    end
order by relation desc, by_pmi
