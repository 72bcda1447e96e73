-- One row per noun that does a postposition's work (evin önünde) or names a name or a kind.
-- Such a noun heads no term.
select word
from (
    values
        ('ara'), ('iç'), ('içeri'), ('dış'), ('üst'), ('üzeri'), ('üzer'), ('alt'), ('ön'),
        ('arka'), ('yan'), ('art'), ('karşı'), ('taraf'), ('konu'), ('husus'), ('hak'), ('sıra'),
        ('esna'), ('sonra'), ('önce'), ('neden'), ('sebep'), ('saye'), ('yüz'), ('kapsam'),
        ('çerçeve'), ('açı'), ('bakım'), ('amaç'), ('şekil'), ('hal'), ('hâl'), ('bünye'), ('ad'),
        ('isim'), ('anlam'), ('tür'), ('çeşit'), ('cins'), ('tip'), ('tarz'), ('benzer'), ('şey')
) as nouns (word)
