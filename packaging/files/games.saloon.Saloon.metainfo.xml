<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.saloon.Saloon</id>
  <name>Saloon</name>
  <summary>Play a dice game, a hunting puzzle and a dragon duel</summary>
  <developer_name>The Saloon authors</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Saloon plays BANG! The Dice Game against bots or with friends, the puzzle El Cazador, and Dragon
      Trainers. It has a coach, daily challenges and statistics, and saves every move.
    </p>
    <p>It is an unofficial fan project, with no tie to the publisher of BANG!.</p>
  </description>
  <launchable type="desktop-id">games.saloon.Saloon.desktop</launchable>
  <provides>
    <binary>saloon</binary>
    <binary>saloon-cli</binary>
    <mediatype>application/x-saloon</mediatype>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
    <content_attribute id="drugs-alcohol">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="{{.Version}}" date="{{.Date}}"/>
  </releases>
</component>
