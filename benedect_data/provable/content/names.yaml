# Places, rivers, surnames and firms are a stem and an ending, so that they name nothing real.
stems: >-
  Tarn Brell Corv Dresk Fask Ilv Jarn Kesk Lorv Nesk Orv Quarn Rask Thrum Vask Yarv Brask Crenn
  Dorv Frell Larn Mesk Prenn Renv Skarn Trell Varn Wesk Delv Korv Morv Narn Polv Tolv Wyrn
  Blenn Cresk Thesk Brenv Drall Frask Hesk Kerv Lesk Merv Plenn Quell Sorv Strell
  Tesk Trenv Vorn Wresk Yesk Jelv Nolv Skell Threll Clesk Zarn
town_endings: >-
  enford erwick amouth ingby erton enham iscombe erdale enbury ermere ingate enholt erby ingford
  enbridge erstow ingsea enfield
surname_endings: ander ery ock ison ard etti ano ick oway ane ington ic erman
river_endings: ey ith ay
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
