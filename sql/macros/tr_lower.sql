-- Turkish lower case: IŞIK İNEK gives ışık inek.
create macro tr_lower(text) as lower(replace(replace(text, 'I', 'ı'), 'İ', 'i'))
