<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.baize.Baize</id>
  <name>Baize</name>
  <summary>A card table with the designer's tools built in</summary>
  <summary xml:lang="ko">디자이너 도구를 갖춘 카드 테이블</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Play solitaire, a monster duel against the computer or a friend, and a dice race for up to six.
      Change a rule while you play, and see at once what it did to the odds.
    </p>
  </description>
  <launchable type="desktop-id">baize.desktop</launchable>
  <provides>
    <binary>baize</binary>
    <binary>baize-cli</binary>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
    <content_attribute id="social-chat">intense</content_attribute>
  </content_rating>
  <releases>
    <release version="0.2.0" date="2026-12-31"/>
  </releases>
</component>
