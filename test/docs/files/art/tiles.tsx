<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="Tiles" tilewidth="32" tileheight="16" tilecount="20" columns="4">
 <image source="tiles.png" width="128" height="80"/>
 <tile id="2">
  <properties>
   <property name="cost" type="int" value="3"/>
   <property name="opaque" type="bool" value="true"/>
  </properties>
 </tile>
</tileset>
