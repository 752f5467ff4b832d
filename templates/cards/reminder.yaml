# Each stone's ability, then the terrains and the house rules in force. The four standard stones have rows under their
# own ids, and any others take the extra rows in turn. Tilepress fills in where each row stands, to suit its words.
format: 1
elements:
  background: {shape: rectangle, colour: "{colour}", wash: true}
  panel: {shape: rectangle, colour: paper, outline: frame, radius: 2.5mm, left: 4.5%, right: 4.5%, top: 13%, bottom: 3.3%}
  title: {text: "{title}", over: "{colour}", wash: true, font: serif, bold: true, size: 16pt, align: centre, valign: middle,
          left: 4mm, right: 4mm, top: 2.5%, height: 10%}

  forest-gem: &gem {art: gem, left: 7.5%, width: 15%, when: forest_text, colour: "{forest_colour}", top: "{forest_gem_top}", height: "{forest_gem_size}"}
  forest-emblem: &emblem {left: 11%, width: 8%, when: forest_text, icon: "{forest_icon}", over: "{forest_colour}", top: "{forest_emblem_top}", height: "{forest_emblem_size}"}
  forest: &ability {size: "{text_size}", valign: middle, left: 25%, right: 6%,
           when: forest_text, text: "{forest_text}", top: "{forest_top}", height: "{forest_height}"}

  river-gem: {<<: *gem, when: river_text, colour: "{river_colour}", top: "{river_gem_top}", height: "{river_gem_size}"}
  river-emblem: {<<: *emblem, when: river_text, icon: "{river_icon}", over: "{river_colour}", top: "{river_emblem_top}", height: "{river_emblem_size}"}
  river: {<<: *ability, when: river_text, text: "{river_text}", top: "{river_top}", height: "{river_height}"}

  wind-gem: {<<: *gem, when: wind_text, colour: "{wind_colour}", top: "{wind_gem_top}", height: "{wind_gem_size}"}
  wind-emblem: {<<: *emblem, when: wind_text, icon: "{wind_icon}", over: "{wind_colour}", top: "{wind_emblem_top}", height: "{wind_emblem_size}"}
  wind: {<<: *ability, when: wind_text, text: "{wind_text}", top: "{wind_top}", height: "{wind_height}"}

  fire-gem: {<<: *gem, when: fire_text, colour: "{fire_colour}", top: "{fire_gem_top}", height: "{fire_gem_size}"}
  fire-emblem: {<<: *emblem, when: fire_text, icon: "{fire_icon}", over: "{fire_colour}", top: "{fire_emblem_top}", height: "{fire_emblem_size}"}
  fire: {<<: *ability, when: fire_text, text: "{fire_text}", top: "{fire_top}", height: "{fire_height}"}

  extra1-gem: {<<: *gem, when: extra1_text, colour: "{extra1_colour}", top: "{extra1_gem_top}", height: "{extra1_gem_size}"}
  extra1-emblem: {<<: *emblem, when: extra1_text, icon: "{extra1_icon}", over: "{extra1_colour}", top: "{extra1_emblem_top}", height: "{extra1_emblem_size}"}
  extra1: {<<: *ability, when: extra1_text, text: "{extra1_text}", top: "{extra1_top}", height: "{extra1_height}"}

  extra2-gem: {<<: *gem, when: extra2_text, colour: "{extra2_colour}", top: "{extra2_gem_top}", height: "{extra2_gem_size}"}
  extra2-emblem: {<<: *emblem, when: extra2_text, icon: "{extra2_icon}", over: "{extra2_colour}", top: "{extra2_emblem_top}", height: "{extra2_emblem_size}"}
  extra2: {<<: *ability, when: extra2_text, text: "{extra2_text}", top: "{extra2_top}", height: "{extra2_height}"}

  extra3-gem: {<<: *gem, when: extra3_text, colour: "{extra3_colour}", top: "{extra3_gem_top}", height: "{extra3_gem_size}"}
  extra3-emblem: {<<: *emblem, when: extra3_text, icon: "{extra3_icon}", over: "{extra3_colour}", top: "{extra3_emblem_top}", height: "{extra3_emblem_size}"}
  extra3: {<<: *ability, when: extra3_text, text: "{extra3_text}", top: "{extra3_top}", height: "{extra3_height}"}

  extra4-gem: {<<: *gem, when: extra4_text, colour: "{extra4_colour}", top: "{extra4_gem_top}", height: "{extra4_gem_size}"}
  extra4-emblem: {<<: *emblem, when: extra4_text, icon: "{extra4_icon}", over: "{extra4_colour}", top: "{extra4_emblem_top}", height: "{extra4_emblem_size}"}
  extra4: {<<: *ability, when: extra4_text, text: "{extra4_text}", top: "{extra4_top}", height: "{extra4_height}"}

  extra5-gem: {<<: *gem, when: extra5_text, colour: "{extra5_colour}", top: "{extra5_gem_top}", height: "{extra5_gem_size}"}
  extra5-emblem: {<<: *emblem, when: extra5_text, icon: "{extra5_icon}", over: "{extra5_colour}", top: "{extra5_emblem_top}", height: "{extra5_emblem_size}"}
  extra5: {<<: *ability, when: extra5_text, text: "{extra5_text}", top: "{extra5_top}", height: "{extra5_height}"}

  extra6-gem: {<<: *gem, when: extra6_text, colour: "{extra6_colour}", top: "{extra6_gem_top}", height: "{extra6_gem_size}"}
  extra6-emblem: {<<: *emblem, when: extra6_text, icon: "{extra6_icon}", over: "{extra6_colour}", top: "{extra6_emblem_top}", height: "{extra6_emblem_size}"}
  extra6: {<<: *ability, when: extra6_text, text: "{extra6_text}", top: "{extra6_top}", height: "{extra6_height}"}

  extra7-gem: {<<: *gem, when: extra7_text, colour: "{extra7_colour}", top: "{extra7_gem_top}", height: "{extra7_gem_size}"}
  extra7-emblem: {<<: *emblem, when: extra7_text, icon: "{extra7_icon}", over: "{extra7_colour}", top: "{extra7_emblem_top}", height: "{extra7_emblem_size}"}
  extra7: {<<: *ability, when: extra7_text, text: "{extra7_text}", top: "{extra7_top}", height: "{extra7_height}"}

  extra8-gem: {<<: *gem, when: extra8_text, colour: "{extra8_colour}", top: "{extra8_gem_top}", height: "{extra8_gem_size}"}
  extra8-emblem: {<<: *emblem, when: extra8_text, icon: "{extra8_icon}", over: "{extra8_colour}", top: "{extra8_emblem_top}", height: "{extra8_emblem_size}"}
  extra8: {<<: *ability, when: extra8_text, text: "{extra8_text}", top: "{extra8_top}", height: "{extra8_height}"}

  rule: {shape: rectangle, colour: trim, left: 9%, right: 9%, top: "{rule_top}", height: 0.25mm}
  notes: {text: "{text}", size: "{text_size}", align: "{notes_align}", valign: middle, left: 7%, right: 7%,
          top: "{notes_top}", bottom: 4%}
