"""Words whose full stop is their own. Both the sentence splitter and the tokenizer need them."""

# These lead into the next word, so no sentence ends with one.
TITLES = frozenset(
    "Mr Mrs Ms Mx Messrs Mme Mlle Dr Drs Prof Rev Hon Pres Gov Sen Rep Gen Col Maj Capt Lt Sgt "
    "Cpl Adm Cmdr Supt Fr Mt Ft St".split()
)
LEAD_INS = frozenset("e.g i.e eg ie vs cf viz approx incl excl esp".split())

# Abbreviations only before a number: "no. 12", but "She said no. We left."
BEFORE_NUMBERS = frozenset(
    "no nos n° nº p pp fig figs vol vols ch chap sec art para eq ed op ext tel rm ca c min max "
    "jan feb mar apr jun jul aug sep sept oct nov dec mon tue tues wed thu thur thurs fri".split()
)

# These may end a sentence or not, and only the next word can tell.
OTHERS = frozenset(
    "etc al co corp inc ltd llc plc bros jr sr esq dept univ assn govt st ave blvd rd hwy ft oz "
    "lb lbs pt qt tbsp tsp hr hrs yr yrs mins sq misc avg ph.d b.sc m.sc jan feb apr aug sep "
    "sept oct nov dec calif fla v asst mgr min max mon tue tues thu thur thurs fri".split()
)
