# Places, rivers, surnames and firms are a stem and an ending, so that they name nothing real.
stems: >-
  Tarn Brell Corv Dresk Elv Fask Garn Hask Ilv Jarn Kesk Lorv Marv Nesk Orv Pell Quarn Rask Selv
  Thrum Ulv Vask Wend Yarv Askr Brask Crenn Dorv Esm Frell Grenn Harv Isk Kelv Larn Mesk Norv Osk
  Prenn Renv Skarn Trell Varn Wesk Yelv Ambr Belv Calv Delv Embr Fenn Gorm Helv Korv Lusk Morv Narn
  Ostr Polv Rull Stell Tolv Vell Wyrn Drumm Blenn Cresk Thorv
town_endings: >-
  enford erwick amouth ingby erton enham iscombe erdale enbury ermere ingate enholt erby alow
  enbridge erstow ingsea enfield
surname_endings: ander ery ock ison ard etti ano ick oway ane ington ell ic ow ery erman
river_endings: en er el ey
women: >-
  Ada Alice Amara Anna Beatrice Carys Clara Dina Edith Elena Esther Farah Frances Grace Hana Helen
  Imogen Ines Irene Joan Judith Leila Lena Lucy Maeve Margaret Marta Miriam Nadia Nora Olga Priya
  Rosa Ruth Sofia Tessa Vera Zoe
men: >-
  Adam Albert Anton Arthur Bruno Callum Daniel David Edmund Elias Felix Frank George Hassan Henry
  Hugo Isaac Ivan Jonas Joseph Leo Lewis Marco Martin Nathan Omar Oscar Patrick Peter Rafael Ravi
  Samuel Simon Stefan Thomas Victor Walter Yusuf
month: January February March April May June July August September October November December
weekday: Monday Tuesday Wednesday Thursday Friday
$: £ $ €
