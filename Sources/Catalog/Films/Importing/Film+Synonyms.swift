extension Film {
  /// Each group has the spellings of one genre. Genres that only overlap, such as Music and Musical, are no group.
  static let genreSynonyms = [
    ["Science Fiction", "Sci-Fi", "SciFi", "Sci Fi", "Science-Fiction", "SF"], ["Animation", "Animated"],
    ["Biography", "Biographical", "Biopic"], ["History", "Historical"], ["Sport", "Sports"],
    ["Film Noir", "Film-Noir", "Noir"], ["Documentary", "Documentaries"], ["Children", "Children's", "Kids"],
    ["Comedy", "Comedies"], ["Drama", "Dramas"], ["Thriller", "Thrillers"], ["Western", "Westerns"],
    ["Musical", "Musicals"], ["Romance", "Romantic"], ["Romantic Comedy", "Rom-Com", "RomCom"],
    ["Short", "Short Film"], ["TV Movie", "Television Film"], ["Reality", "Reality-TV", "Reality TV"],
  ]

  /// Each group has the names and the two-letter code of one country. A former state is a country of its own.
  static let countrySynonyms = [
    ["United States", "United States of America", "USA", "US", "U.S.A.", "U.S."],
    ["United Kingdom", "UK", "U.K.", "Great Britain", "GB"],
    ["South Korea", "Korea, South", "Republic of Korea", "KR"],
    ["Russia", "Russian Federation", "RU"], ["Soviet Union", "USSR", "SU"], ["Czech Republic", "Czechia", "CZ"],
    ["Netherlands", "The Netherlands", "Holland", "NL"], ["Turkey", "Türkiye", "TR"],
    ["China", "People's Republic of China", "CN"], ["United Arab Emirates", "UAE", "AE"],
    ["Vietnam", "Viet Nam", "VN"],
    ["Argentina", "AR"], ["Australia", "AU"], ["Austria", "AT"], ["Belgium", "BE"], ["Brazil", "BR"], ["Canada", "CA"],
    ["Denmark", "DK"], ["Finland", "FI"], ["France", "FR"], ["Germany", "DE"], ["Hong Kong", "HK"], ["India", "IN"],
    ["Iran", "IR"], ["Ireland", "IE"], ["Italy", "IT"], ["Japan", "JP"], ["Mexico", "MX"], ["New Zealand", "NZ"],
    ["Norway", "NO"], ["Poland", "PL"], ["Portugal", "PT"], ["Spain", "ES"], ["Sweden", "SE"], ["Switzerland", "CH"],
    ["Taiwan", "TW"],
  ]
}
